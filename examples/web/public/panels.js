// What stands around the board: the players, their clocks and the list of moves.
import { element } from "./dom.js";
import { moveName, say } from "./text.js";

/** @import { View } from "../match.js" */

const LOW_TIME_MS = 20_000;
let ticker = 0;

/**
 * Counts down from the backend's reading. The backend alone decides that a flag has fallen.
 * @param {View} view
 * @param {() => void} onZero
 */
export function showSeats({ player, level, turn, clock }, onZero) {
  const computer = player === "COLOR_WHITE" ? "COLOR_BLACK" : "COLOR_WHITE";
  const seats = /** @type {const} */ ([
    ["player", player],
    ["computer", computer],
  ]);
  element("computer-name").textContent = say("computer", { level });
  for (const [seat, side] of seats) {
    element(seat).classList.toggle("to-move", side === turn);
    element(`${seat}-clock`).hidden = !clock;
  }

  clearInterval(ticker);
  if (!clock) return;
  const start = performance.now();
  const tick = () => {
    for (const [seat, side] of seats) {
      const isRunning = side === clock.running;
      const left = Math.max(0, clock.left[side] - (isRunning ? performance.now() - start : 0));
      const seconds = Math.ceil(left / 1000);
      const face = element(`${seat}-clock`);
      face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      face.classList.toggle("low", left < LOW_TIME_MS);
      if (isRunning && left === 0) {
        clearInterval(ticker);
        setTimeout(onZero);
      }
    }
  };
  if (clock.running) ticker = window.setInterval(tick, 200);
  tick();
}

/**
 * @param {View["plies"]} plies
 * @param {number} current
 * @param {{ tones: string[], onPick: (ply: number) => void }} [review] Makes the moves buttons.
 */
export function showMoves(plies, current, review) {
  const items = plies.map(({ move, side, number }, ply) => {
    const button = document.createElement("button");
    button.textContent = (side === "COLOR_WHITE" ? `${number}. ` : "") + moveName(move);
    button.ariaCurrent = String(ply === current);
    button.dataset.tone = review?.tones[ply] ?? "";
    button.disabled = !review?.tones[ply];
    button.onclick = () => review?.onPick(ply);
    const item = document.createElement("li");
    item.append(button);
    return item;
  });
  const list = element("moves");
  list.replaceChildren(...items);
  list.scrollLeft = (items[current]?.offsetLeft ?? 0) - list.clientWidth / 2;
}
