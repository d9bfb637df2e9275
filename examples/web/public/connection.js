// Calls to the backend.
import { language } from "./text.js";

/** @import { MoveRejectionJson } from "matas-client" */
/** @import { Whole } from "../matas.js" */

const TIMEOUT_MS = 8000;
const RETRY_MS = 1000;

/** The backend's answer that it will not do something. Any other failure may pass. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{ message: string, sentence?: string, rejection?: Whole<MoveRejectionJson> }} body
   */
  constructor(status, { message, sentence, rejection }) {
    super(message);
    this.isGone = status === 404;
    this.isOutdated = status === 409;
    this.sentence = sentence;
    this.rejection = rejection;
  }
}

/** Ends whatever was waiting for a screen that the player has left. */
export class Closed extends Error {}

/**
 * @param {string} path
 * @param {object} body
 */
export async function post(path, body, replyLanguage = language) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`${path}?language=${replyLanguage}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: timeout.signal,
    });
    const reply = await response.json();
    if (response.ok) return reply;
    throw response.status < 500 ? new Refusal(response.status, reply) : new Error(reply.message);
  } finally {
    clearTimeout(timer);
  }
}

/** Calls about one game. Dispatches "change" when `isDown` may have changed. */
export class Connection extends EventTarget {
  #path;
  #isClosed = false;
  /** The calls that have failed and are being tried again. */
  #failing = new Set();

  /** @param {string} id */
  constructor(id) {
    super();
    this.#path = `games/${encodeURIComponent(id)}`;
  }

  get isDown() {
    return this.#failing.size > 0;
  }

  close() {
    this.#isClosed = true;
  }

  /**
   * Sends a request until it is answered or refused.
   * @param {string} action
   * @param {() => object} makeBody Called for each attempt.
   * @param {string} [replyLanguage] The page's, unless given.
   */
  async send(action, makeBody = () => ({}), replyLanguage) {
    const path = `${this.#path}/${action}`;
    const call = Symbol(action);
    try {
      while (!this.#isClosed) {
        const reply = await post(path, makeBody(), replyLanguage).catch((error) => error);
        if (this.#isClosed) break;
        if (reply instanceof Refusal) throw reply;
        if (!(reply instanceof Error)) return reply;
        this.#failing.add(call);
        this.dispatchEvent(new Event("change"));
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
      throw new Closed();
    } finally {
      if (this.#failing.delete(call) && !this.#isClosed) this.dispatchEvent(new Event("change"));
    }
  }
}
