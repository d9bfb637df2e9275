// The review of a finished game. It starts with the summary, and steps through the verdicts. A
// fault takes two steps: the choice that the player had, and then what the move allowed.
import { isFault } from "./analysis.js";
import { element, enable, isShowing, showScreen, tell } from "./dom.js";
import { showGraph } from "./graph.js";
import { showMoves } from "./panels.js";
import { moveName, numberedMove, say } from "./text.js";

/** @import { Analysis, Verdict } from "./analysis.js" */
/** @import { Board } from "./board.js" */

const START = -1;

export class Review {
  #board;
  /** @type {Analysis | undefined} */
  #analysis;
  #ply = START;
  #isSecondStep = false;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /**
   * Shows the step that it was at, and draws the verdicts as they come.
   * @param {Analysis} analysis
   */
  show(analysis) {
    this.#analysis = analysis;
    analysis.onNews = () => {
      if (analysis === this.#analysis && isShowing("review")) this.#draw(analysis);
    };
    showScreen("review");
    this.#board.offer();
    this.#draw(analysis);
  }

  /** @param {Analysis} analysis */
  #draw(analysis) {
    const { view, verdicts, summary, own } = analysis;
    const ply = this.#ply;
    const verdict = verdicts[ply];
    const isBefore = isFault(verdict) && !this.#isSecondStep;
    const go = (/** @type {number} */ to, isSecondStep = false) => {
      this.#ply = to;
      this.#isSecondStep = isSecondStep;
      this.#draw(analysis);
    };

    if (isBefore) this.#showChoice(analysis, verdict);
    else if (ply === START) this.#showStart(analysis);
    else this.#showPlayed(analysis, ply);
    showMoves(view.plies, ply, { tones: verdicts.map(({ judgement }) => judgement), onPick: go });
    showGraph(analysis, ply, go);

    enable("previous", ply > START);
    enable("next", isBefore || ply < view.plies.length - 1);
    element("previous").onclick = () =>
      isFault(verdict) && !isBefore ? go(ply) : go(ply - 1, true);
    element("next").onclick = () => (isBefore ? go(ply, true) : go(ply + 1));

    const keyPlies = summary?.keyPlies ?? [];
    enable("key-moment", keyPlies.length > 0);
    element("key-moment").onclick = () => go(keyPlies.find((key) => key > ply) ?? keyPlies[0]);
    element("start-puzzles").hidden = !summary || !own.some(({ puzzle }) => puzzle);
  }

  /** @param {Analysis} analysis */
  #showStart(analysis) {
    const { view, summary } = analysis;
    this.#board.show(view.startFen);
    if (!summary) return tell("", progressOf(analysis));
    const mine = view.player.color === "COLOR_WHITE" ? summary.white : summary.black;
    const faults = {
      inaccuracies: mine.inaccuracyCount,
      mistakes: mine.mistakeCount,
      blunders: mine.blunderCount,
      errors: mine.mistakeCount + mine.blunderCount,
    };
    const accuracy = Math.round(mine.weightedAccuracyPercent);
    const count = summary.keyPlies.length;
    const keyMoments = count > 0 ? say("keyMomentCount", { count }) : say("noKeyMoments");
    tell("", say("accuracy", { accuracy }), say("faults", faults), keyMoments);
  }

  /**
   * @param {Analysis} analysis
   * @param {Verdict} verdict
   */
  #showChoice(analysis, verdict) {
    const { ply, played, best, judgement } = verdict;
    this.#board.show(analysis.fenBefore(ply));
    this.#board.point("danger", played);
    this.#board.point("success", best);
    const arrows = say("better", { move: moveName(best) });
    tell(judgement, titleOf(analysis, ply), sentenceOf(analysis, verdict), arrows);
  }

  /**
   * @param {Analysis} analysis
   * @param {number} ply
   */
  #showPlayed(analysis, ply) {
    const { fen, move } = analysis.view.plies[ply];
    const verdict = analysis.verdicts[ply];
    this.#board.show(fen, move);
    if (!verdict) return tell("", titleOf(analysis, ply), progressOf(analysis));
    const [answer] = verdict.refutation;
    if (answer) this.#board.point("danger", answer);
    const white = Math.round(verdict.scoreAfter.whiteWinPercent);
    const percent = analysis.view.player.color === "COLOR_WHITE" ? white : 100 - white;
    const last = answer ? say("punished", { move: moveName(answer) }) : say("chances", { percent });
    tell(verdict.judgement, titleOf(analysis, ply), sentenceOf(analysis, verdict), last);
  }
}

/** @param {Analysis} analysis */
function progressOf({ view, verdicts }) {
  return say("reviewing", { percent: Math.floor((verdicts.length / view.plies.length) * 100) });
}

/**
 * @param {Analysis} analysis
 * @param {number} ply
 */
function titleOf({ view }, ply) {
  const isOwn = view.plies[ply].player === view.player.color;
  return say(isOwn ? "ownMove" : "computersMove", { move: numberedMove(view.plies[ply]) });
}

/**
 * Matas speaks to whoever made the move.
 * @param {Analysis} analysis
 * @param {Verdict} verdict
 */
function sentenceOf({ view }, { player, message }) {
  return player === view.player.color ? message : say("toComputer", { message });
}
