// The computer's side of one game.
import { randomInt } from "node:crypto";
import { durationFromMs, durationMs } from "matas-client";

/** @import { Game, Matas } from "matas-client" */
/** @import { Settings } from "./requests.js" */
/** @typedef {Awaited<ReturnType<Opponent["think"]>>} Decision */

// Few care to wait for a computer as long as they would for a person.
const MAX_THINK_MS = 15_000;
const UNTIMED_PACE = { clock: { remaining: durationFromMs(90_000) } };

export class Opponent {
  #matas;
  #strength;
  #seed = BigInt(randomInt(2 ** 47));
  /** @type {Uint8Array} What the engine has learnt about this game. Only full strength has any. */
  #memory = new Uint8Array();

  /**
   * @param {Matas} matas
   * @param {Settings["strength"]} strength
   */
  constructor(matas, strength) {
    this.#matas = matas;
    this.#strength = strength;
  }

  /**
   * Decides at once, and says how many milliseconds that should seem to take.
   * @param {Game} game
   * @param {boolean} drawOffered
   */
  async think(game, drawOffered) {
    const request = { game, drawOffered, ...this.#manner(game) };
    const reply = await this.#matas.engine.findBestMove(request);
    this.#memory = reply.memory;
    const time = reply.thinkTime ?? reply.stats?.elapsed;
    return {
      move: reply.move?.uci ?? "",
      resigns: reply.resigns,
      acceptsDraw: reply.acceptsDraw,
      millis: Math.min(time ? durationMs(time) : 0, MAX_THINK_MS),
    };
  }

  /** @param {Game} game */
  #manner(game) {
    if (this.#strength === "full") return { memory: this.#memory };
    const strength = this.#strength === "novice" ? { level: 1 } : { rating: this.#strength };
    return { ...strength, seed: this.#seed, limits: game.timeControl ? undefined : UNTIMED_PACE };
  }
}
