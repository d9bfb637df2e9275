// What stands around the board: the players, their clocks and the list of moves.
import { LETTERS } from "./board.js";
import { element, pieceIcon } from "./dom.js";
import { moveName, numberedMove, say } from "./text.js";

/** @import { View } from "../match.js" */

const LOW_TIME_MS = 20_000;
const SEATS = /** @type {const} */ (["player", "computer"]);

/** @param {View} view */
export function showSeats(view) {
  const { strength } = view;
  element("computer-name").textContent =
    typeof strength === "number" ? say("ratedComputer", { rating: strength }) : say("computer");
  for (const seat of SEATS) {
    element(seat).classList.toggle("to-move", seat === view.turn);
    element(`${seat}-clock`).hidden = view[seat].clock === undefined;
    showCaptured(element(`${seat}-captured`), view[seat]);
  }
}

/**
 * @param {HTMLElement} tray
 * @param {View["player"]} seat
 */
function showCaptured(tray, { color, captured, lead }) {
  const theirs = color === "COLOR_WHITE" ? "b" : "w";
  const men = Object.entries(LETTERS).flatMap(([role, letter]) =>
    captured.filter((taken) => taken === role).map(() => pieceIcon(theirs + letter)),
  );
  const points = Object.assign(document.createElement("small"), { textContent: `+${lead}` });
  tray.replaceChildren(...men, ...(lead > 0 ? [points] : []));
  tray.ariaLabel = say("captured", { count: men.length });
}

/**
 * @param {View} view
 * @param {number} elapsed The milliseconds of this turn so far.
 */
export function showClocks(view, elapsed) {
  for (const seat of SEATS) {
    const left = Math.max(0, (view[seat].clock ?? 0) - (seat === view.onClock ? elapsed : 0));
    const seconds = Math.ceil(left / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const face = element(`${seat}-clock`);
    if (face.textContent !== time) face.textContent = time;
    face.classList.toggle("low", left < LOW_TIME_MS);
  }
}

/**
 * @param {View["plies"]} plies
 * @param {number} current
 * @param {{ tones: string[], onPick: (ply: number) => void }} [review] Makes the moves buttons.
 */
export function showMoves(plies, current, review) {
  const items = plies.map((ply, index) => {
    const button = document.createElement("button");
    const isNumbered = index === 0 || ply.player === "COLOR_WHITE";
    button.textContent = isNumbered ? numberedMove(ply) : moveName(ply.move);
    button.ariaCurrent = String(index === current);
    button.dataset.tone = review?.tones[index] ?? "";
    button.disabled = !review;
    button.onclick = () => review?.onPick(index);
    const item = document.createElement("li");
    item.append(button);
    return item;
  });
  element("moves").replaceChildren(...items);
  centreCurrentMove();
}

function centreCurrentMove() {
  const list = element("moves");
  const item = list.querySelector("[aria-current=true]")?.parentElement;
  list.scrollLeft = item ? item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2 : 0;
}

addEventListener("resize", centreCurrentMove);
