// The page's own words, in the chosen language. Sentences about chess come from Matas.
import { english } from "./english.js";
import { lithuanian } from "./lithuanian.js";

/** @import { View } from "../match.js" */
/** @typedef {keyof typeof english} Word */

const preferred = localStorage.getItem("language") ?? navigator.language;
export let language = /^lt\b/.test(preferred) ? "lt" : "en";

export function switchLanguage() {
  language = language === "en" ? "lt" : "en";
  localStorage.setItem("language", language);
  translatePage();
}

/**
 * @param {Word} name
 * @param {Record<string, string | number>} slots
 */
export function say(name, slots = {}) {
  const words = language === "lt" ? lithuanian : english;
  return words[name].replace(/{(\w+)}/g, (_, slot) => String(slots[slot]));
}

/** @param {{ san: string, localizedSan: string }} move */
export function moveName(move) {
  return move.localizedSan || move.san;
}

/** @param {View["plies"][number]} ply */
export function numberedMove({ fullmoveNumber, player, move }) {
  return `${fullmoveNumber}${player === "COLOR_WHITE" ? "." : "…"} ${moveName(move)}`;
}

export function translatePage() {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(/** @type {Word} */ (node.getAttribute("data-text")));
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = say(/** @type {Word} */ (node.getAttribute("data-label")));
  }
}
