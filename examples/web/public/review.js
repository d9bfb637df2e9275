// The review of a finished game: a graph of winning chances, and a verdict on each move.
import { gameUrl, stream } from "./api.js";
import { element, enable, svg, tell } from "./dom.js";
import { showMoves } from "./panels.js";
import { moveName, say } from "./text.js";

/** @import { MoveReview__Output } from "../../node/gen/matas/v1/MoveReview.js" */
/** @import { Whole } from "../../node/matas.js" */
/** @import { View } from "../match.js" */
/** @import { Board } from "./board.js" */
/** @typedef {Whole<MoveReview__Output>} Verdict */

const FAULTS = ["JUDGEMENT_INACCURACY", "JUDGEMENT_MISTAKE", "JUDGEMENT_BLUNDER"];

export class Review {
  /** @type {Verdict[]} */
  #verdicts = [];
  #ply = -1;
  #abort = new AbortController();
  #board;
  #view;

  /**
   * @param {Board} board
   * @param {View} view
   */
  constructor(board, view) {
    this.#board = board;
    this.#view = view;
  }

  /** Draws the verdicts as they come, and then turns to the player's worst move. */
  async open() {
    const { plies, player } = this.#view;
    element("review").hidden = false;
    element("start-review").hidden = true;
    element("previous").onclick = () => this.#pick(this.#ply - 1);
    element("next").onclick = () => this.#pick(this.#ply + 1);
    element("graph").onclick = ({ clientX }) => {
      const { left, width } = element("graph").getBoundingClientRect();
      this.#pick(Math.round(((clientX - left) / width) * plies.length) - 1);
    };
    this.#draw();
    try {
      this.#showProgress();
      for await (const { review, summary } of stream(gameUrl("/review"), this.#abort.signal)) {
        if (review) {
          this.#verdicts.push(review);
          this.#showProgress();
          this.#draw();
          continue;
        }
        const mine = player === "COLOR_WHITE" ? summary.white : summary.black;
        element("summary").textContent = say("summary", {
          accuracy: Math.round(mine.accuracyPercent),
          mistakes: mine.mistakeCount,
          blunders: mine.blunderCount,
        });
      }
    } catch (error) {
      if (this.#abort.signal.aborted) return;
      this.close();
      throw error;
    }
    const [worst] = this.#playersFaults().sort((a, b) => a.accuracyPercent - b.accuracyPercent);
    if (this.#ply < 0) this.#pick(worst?.ply ?? 0);
  }

  close() {
    this.#abort.abort();
    element("review").hidden = true;
    element("start-review").hidden = false;
  }

  #showProgress() {
    const all = this.#view.plies.length;
    const done = Math.min(all, this.#verdicts.length + 1);
    element("summary").textContent = say("reviewing", { done, all });
  }

  #playersFaults() {
    const { plies, player } = this.#view;
    return this.#verdicts.filter(
      ({ ply, judgement }) => plies[ply].side === player && FAULTS.includes(judgement),
    );
  }

  /** @param {number} wanted */
  #pick(wanted) {
    const verdict = this.#verdicts[Math.max(0, Math.min(wanted, this.#verdicts.length - 1))];
    if (!verdict) return;
    const { ply, played, best, judgement, refutation, scoreAfter } = verdict;
    const { plies, player } = this.#view;
    this.#ply = ply;
    this.#board.show(plies[ply].fen, played);
    const sentences = [];
    if (refutation.length > 0) {
      this.#board.point("danger", refutation[0]);
      sentences.push(say("punished", { move: moveName(refutation[0]) }));
    }
    if (FAULTS.includes(judgement)) {
      this.#board.point("success", best);
      sentences.push(say("better", { move: moveName(best) }));
    }
    const white = Math.round(scoreAfter.whiteWinPercent);
    sentences.push(say("chances", { percent: player === "COLOR_WHITE" ? white : 100 - white }));
    const number = plies[ply].number + (plies[ply].side === "COLOR_WHITE" ? "." : "…");
    tell(judgement, `${number} ${moveName(played)}: ${say(judgement)}`, sentences.join(" "));
    this.#draw();
  }

  #draw() {
    const { plies } = this.#view;
    const verdicts = this.#verdicts;
    const tones = verdicts.map(({ judgement }) => judgement);
    showMoves(plies, this.#ply, { tones, onPick: (ply) => this.#pick(ply) });
    enable("previous", this.#ply > 0);
    enable("next", this.#ply < verdicts.length - 1);

    const graph = element("graph");
    const { width, height } = graph.getBoundingClientRect();
    graph.setAttribute("viewBox", `0 0 ${width} ${height}`);
    const x = (/** @type {number} */ ply) => ((ply + 1) / plies.length) * width;
    const y = (/** @type {Verdict["scoreAfter"]} */ score) =>
      (1 - score.whiteWinPercent / 100) * height;
    const points = verdicts.flatMap(({ ply, scoreBefore, scoreAfter }) => [
      ...(ply === 0 ? [0, y(scoreBefore)] : []),
      ...[x(ply), y(scoreAfter)],
    ]);
    graph.replaceChildren(
      svg("polygon", { points: [0, height, ...points, x(verdicts.length - 1), height].join(" ") }),
      svg("line", { x1: 0, x2: width, y1: height / 2, y2: height / 2 }),
      svg("line", { class: "cursor", x1: x(this.#ply), x2: x(this.#ply), y1: 0, y2: height }),
      ...this.#playersFaults().map(({ ply, scoreAfter, judgement }) =>
        svg("circle", { cx: x(ply), cy: y(scoreAfter), r: 4, "data-tone": judgement }),
      ),
    );
  }
}
