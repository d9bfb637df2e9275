// Opens what the address names: the game whose id is its #fragment, or else the form for a new one.
import { Board } from "./board.js";
import { Refusal } from "./connection.js";
import { dismissDialogs, element, tell } from "./dom.js";
import { Game } from "./game.js";
import { forgetGame, lastGame } from "./last_game.js";
import { retellSetup, showSetup } from "./setup.js";
import { say, switchLanguage, translatePage } from "./text.js";

const board = new Board();
/** @type {Game | undefined} */
let game;

function closeGame() {
  dismissDialogs();
  board.offer();
  game?.close();
  game = undefined;
}

function openAddress() {
  closeGame();
  const id = location.hash.slice(1);
  if (id) game = new Game(id, board, (error) => showFailure(id, error));
  else showSetup();
}

/**
 * Leaves the address as it is: a new entry in the history would trap the browser's Back button.
 * @param {string} id
 * @param {unknown} error
 */
function showFailure(id, error) {
  if (error instanceof Refusal && error.isOutdated) return openAddress();
  closeGame();
  if (error instanceof Refusal && error.isGone) {
    forgetGame(id);
    showSetup(() => tell("warning", say("gone"), say("whyGone")));
  } else {
    console.error(error);
    showSetup(() => tell("warning", say("failed")));
  }
}

element("new-game").onclick = () => (location.hash = "");
element("back").onclick = () => {
  const fragment = `#${lastGame()?.id ?? ""}`;
  if (location.hash === fragment) openAddress();
  else location.hash = fragment;
};
element("language").onclick = () => {
  switchLanguage();
  if (game) game.retell();
  else retellSetup();
};
addEventListener("hashchange", openAddress);

translatePage();
openAddress();
