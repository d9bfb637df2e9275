// The form for a new game.
import { post } from "./api.js";
import { element } from "./dom.js";
import { say } from "./text.js";

const form = /** @type {HTMLFormElement} */ (element("setup"));
const slider = /** @type {HTMLInputElement} */ (element("level"));

export function nameLevel() {
  const names = say("levelNames").split("|");
  const name = names[Math.ceil((slider.valueAsNumber / Number(slider.max)) * names.length) - 1];
  element("level-name").textContent = say("level", { level: slider.value, name });
}

/** @param {boolean} isShown Whether the form takes the place of the game. */
export function showSetup(isShown) {
  form.hidden = !isShown;
  for (const id of ["game", "tools", "message", "new-game"]) element(id).hidden = isShown;
  element("back").hidden = !location.hash;
}

/**
 * Starts the game that the form describes, from the position in the page's ?fen= if there is one.
 * @returns {Promise<string>} Its id.
 */
export async function createGame() {
  const fields = new FormData(form);
  const [seconds, increment] = String(fields.get("clock")).split("+").map(Number);
  const fen = new URLSearchParams(location.search).get("fen") ?? "";
  const settings = { player: fields.get("player"), level: slider.valueAsNumber, fen };
  return (await post("games", { ...settings, seconds, increment })).id;
}
