// Calls to the backend. The game's id is the page's #fragment, so a reload finds the game again.
import { language } from "./text.js";

/** @import { MoveRejection__Output } from "../../node/gen/matas/v1/MoveRejection.js" */

export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {{ message: string, rejection?: MoveRejection__Output }} body
   */
  constructor(status, { message, rejection }) {
    super(message);
    this.status = status;
    this.rejection = rejection;
  }
}

/** @param {string} action Such as "/move"; empty for the game itself. */
export function gameUrl(action = "") {
  return `games/${encodeURIComponent(location.hash.slice(1))}${action}?language=${language}`;
}

/**
 * @param {string} url
 * @param {RequestInit} options
 */
async function send(url, options) {
  const response = await fetch(url, { cache: "no-store", ...options });
  if (!response.ok) throw new ApiError(response.status, await response.json());
  return response;
}

/** @param {string} url */
export async function get(url) {
  return (await send(url, {})).json();
}

/** @param {string} url */
export async function post(url, body = {}) {
  const headers = { "content-type": "application/json" };
  return (await send(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/**
 * Yields each line of JSON as it arrives.
 * @param {string} url
 * @param {AbortSignal} signal
 */
export async function* stream(url, signal) {
  const body = /** @type {ReadableStream} */ ((await send(url, { signal })).body);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}
