// The wins that the player missed, to be found this time.
import { Closed, Refusal } from "./connection.js";
import { element, enable, isShowing, showScreen, tell } from "./dom.js";
import { showMoves } from "./panels.js";
import { moveName, say } from "./text.js";

/** @import { Match } from "../match.js" */
/** @import { Analysis } from "./analysis.js" */
/** @import { GameContext } from "./game.js" */
/** @typedef {Awaited<ReturnType<Match["variation"]>>} Variation */

export class Puzzles {
  #context;
  #version;
  #verdicts;
  #index = 0;
  /** @type {string[]} What has been played of the solution. */
  #moves = [];
  #queue = Promise.resolve();
  /** What the card was last filled by. Each step is safe to repeat. */
  #step = async () => {};

  /**
   * @param {GameContext} context
   * @param {Analysis} analysis
   */
  constructor(context, analysis) {
    const { view, own } = analysis;
    this.#context = context;
    this.#version = view.version;
    this.#verdicts = own.filter(({ puzzle }) => puzzle);
    showScreen("puzzle");
    showMoves([], -1);
    element("next-puzzle").hidden = this.#verdicts.length < 2;
    element("next-puzzle").onclick = () => this.#open((this.#index + 1) % this.#verdicts.length);
    element("solution").onclick = () => this.#run(() => this.#reveal());
    this.#open(0);
  }

  retell() {
    this.#run(this.#step);
  }

  get #solution() {
    return this.#verdicts[this.#index].puzzle.solution;
  }

  /** @param {() => Promise<void>} step */
  #run(step) {
    this.#step = step;
    this.#context.board.offer();
    this.#queue = this.#queue.then(step).catch(this.#context.onFailure);
  }

  /** @param {number} index */
  #open(index) {
    this.#run(async () => {
      this.#index = index;
      await this.#pose([]);
      const title = say("puzzle", { number: index + 1, count: this.#verdicts.length });
      tell("hint", title, say("findWin"));
    });
  }

  /**
   * Shows the position after `moves`, with the player to move.
   * @param {string[]} moves
   */
  async #pose(moves) {
    const { fen, legalUci, move } = await this.#ask(moves);
    const onMove = (/** @type {string} */ uci) => this.#run(() => this.#judge(moves, uci));
    this.#moves = moves;
    this.#context.board.show(fen, move);
    this.#context.board.offer({ moves: legalUci, onMove });
    enable("solution", true);
    return move;
  }

  /**
   * @param {string[]} moves
   * @param {string} uci
   */
  async #judge(moves, uci) {
    const { board } = this.#context;
    const tried = await this.#ask([...moves, uci]).catch((error) => {
      if (error instanceof Refusal && error.rejection) return error.rejection;
      throw error;
    });
    const [wanted, answer] = this.#solution.slice(moves.length);
    if ("reason" in tried) {
      await this.#pose(moves);
      board.mark("fault", tried.squares);
      tell("warning", say("illegal"), tried.message);
    } else if (tried.move?.givesCheckmate || (tried.move?.uci === wanted && !answer)) {
      board.show(tried.fen, tried.move);
      enable("solution", false);
      tell("won", say("solved"), say("wouldHaveWon"));
    } else if (tried.move?.uci === wanted) {
      board.show(tried.fen, tried.move);
      const reply = await this.#pose([...moves, wanted, answer]);
      tell("won", say("right"), reply ? say("goOn", { move: moveName(reply) }) : "");
    } else {
      await this.#pose(moves);
      tell("warning", say("wrong"), say("tryAnother"));
    }
  }

  async #reveal() {
    const moves = this.#moves;
    const { move } = await this.#ask([...moves, this.#solution[moves.length]]);
    await this.#pose(moves);
    if (!move) return;
    this.#context.board.point("success", move);
    tell("hint", say("tryMove", { move: moveName(move) }));
  }

  /**
   * @param {string[]} moves
   * @returns {Promise<Variation>}
   */
  async #ask(moves) {
    const request = { version: this.#version, ply: this.#verdicts[this.#index].ply, moves };
    const reply = await this.#context.connection.send("variation", () => request);
    if (!isShowing("puzzle")) throw new Closed();
    return reply;
  }
}
