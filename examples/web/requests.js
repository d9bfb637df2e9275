// Checks what the page sends. Matas checks the chess in it.

/** @import { TextOptions } from "../node/gen/matas/v1/TextOptions.js" */
/** @typedef {ReturnType<typeof readSettings>} Settings */

/** An error that is the caller's fault, with its HTTP status. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} field
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 */
function readInteger(field, value, least, most) {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > most) {
    throw new Refusal(400, `${field}: must be a whole number from ${least} to ${most}.`);
  }
  return value;
}

/**
 * Reads a new game's settings. With no `seconds`, there is no clock.
 * @param {Record<string, unknown>} body
 */
export function readSettings({ player, level, seconds = 0, increment = 0, fen = "" } = {}) {
  if (player !== "COLOR_WHITE" && player !== "COLOR_BLACK") {
    throw new Refusal(400, "player: must be COLOR_WHITE or COLOR_BLACK.");
  }
  if (typeof fen !== "string") throw new Refusal(400, "fen: must be text.");
  return {
    player: /** @type {import("./clock.js").Side} */ (player),
    level: readInteger("level", level, 1, 20),
    seconds: readInteger("seconds", seconds, 0, 3 * 60 * 60),
    increment: readInteger("increment", increment, 0, 60),
    fen,
  };
}

/**
 * @param {{ language?: unknown }} query
 * @returns {TextOptions}
 */
export function readText({ language }) {
  return language === "lt" ? { language, pieceLetters: "PIECE_LETTERS_LITHUANIAN" } : {};
}
