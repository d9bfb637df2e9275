// The review of one game in one language. It goes on between the page's requests for its items.
import { EventEmitter, once } from "node:events";
import { ReviewGameResponseSchema } from "matas-client";
import { forPage } from "./matas.js";

/** @import { Game, Matas, ReviewGameResponse } from "matas-client" */
/** @import { Text } from "./requests.js" */

const TIMEOUT_MS = 600_000;

export class Review {
  /** @type {unknown} Why it stopped short, if it did. */
  failure;
  /** @type {ReviewGameResponse[]} A verdict for each move, and then the summary. */
  #items = [];
  #news = new EventEmitter().setMaxListeners(0);

  /**
   * @param {Matas} matas
   * @param {Game} game
   * @param {Text} text
   */
  constructor({ engine }, game, text) {
    const request = { game, text, includePuzzles: true, includePgn: true };
    this.#collect(engine.reviewGame(request, { timeoutMs: TIMEOUT_MS }));
  }

  /** There is none until the review is complete. */
  get summary() {
    const item = this.#items.at(-1)?.item;
    return item?.case === "summary" ? item.value : undefined;
  }

  /**
   * Gives the items from `index` on, as soon as there is one.
   * @param {number} index
   */
  async from(index) {
    while (this.#items.length <= index && !this.summary) {
      if (this.failure) throw this.failure;
      await once(this.#news, "news");
    }
    return this.#items.slice(index).map((item) => forPage(ReviewGameResponseSchema, item));
  }

  /** @param {AsyncIterable<ReviewGameResponse>} stream */
  async #collect(stream) {
    try {
      for await (const item of stream) {
        this.#items.push(item);
        this.#news.emit("news");
      }
    } catch (error) {
      this.failure = error;
      this.#news.emit("news");
    }
  }
}
