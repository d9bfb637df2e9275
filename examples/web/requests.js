// Checks what the page sends. Matas checks the chess in it.
import { Color, PieceLetters } from "matas-client";

/** @typedef {Record<string, unknown>} Body */
/** @typedef {ReturnType<typeof readSettings>} Settings */
/** @typedef {ReturnType<typeof readText>} Text */

const MAX_COUNT = 2 ** 32 - 1;

/** An error that is the caller's fault, with its HTTP status. Its message is for programmers. */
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
 * @param {Body} body
 * @param {string} field
 */
export function readInteger(body, field, least = 0, most = MAX_COUNT) {
  const value = body[field];
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > most) {
    throw new Refusal(400, `${field}: must be a whole number from ${least} to ${most}.`);
  }
  return value;
}

/**
 * @param {Body} body
 * @param {string} field
 */
export function readString(body, field) {
  const value = body[field];
  if (typeof value !== "string") throw new Refusal(400, `${field}: must be text.`);
  return value;
}

/**
 * @param {Body} body
 * @param {string} field
 * @returns {string[]}
 */
export function readStrings(body, field) {
  const value = body[field];
  if (!Array.isArray(value) || value.some((item) => typeof item !== "string")) {
    throw new Refusal(400, `${field}: must be a list of texts.`);
  }
  return value;
}

/**
 * Reads a new game's settings. With `seconds` at 0 there is no clock. `date` is the player's.
 * @param {Body} body
 */
export function readSettings(body) {
  const player = readString(body, "player");
  if (player !== "COLOR_WHITE" && player !== "COLOR_BLACK") {
    throw new Refusal(400, "player: must be COLOR_WHITE or COLOR_BLACK.");
  }
  const date = readString(body, "date");
  if (!/^\d{4}\.\d\d\.\d\d$/.test(date)) throw new Refusal(400, "date: must be as 2026.01.31.");
  return {
    player: player === "COLOR_WHITE" ? Color.WHITE : Color.BLACK,
    computer: player === "COLOR_WHITE" ? Color.BLACK : Color.WHITE,
    strength: readStrength(body),
    seconds: readInteger(body, "seconds", 0, 3 * 60 * 60),
    increment: readInteger(body, "increment", 0, 60),
    fen: readString(body, "fen"),
    date,
  };
}

/**
 * @param {Body} body
 * @returns {"novice" | number | "full"} A rating, or what lies beyond either end of their scale.
 */
function readStrength(body) {
  const { strength } = body;
  if (strength === "novice" || strength === "full") return strength;
  return readInteger(body, "strength", 500, 2500);
}

/** @param {{ language?: unknown }} query */
export function readText({ language }) {
  return language === "lt"
    ? { language, pieceLetters: PieceLetters.LITHUANIAN }
    : { language: "en" };
}
