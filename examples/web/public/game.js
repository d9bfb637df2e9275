// An open game: its connection, its three screens, and the download that they share.
import { Analysis } from "./analysis.js";
import { Closed, Connection } from "./connection.js";
import { element, enable, isShowing, showScreen, tell } from "./dom.js";
import { rememberGame } from "./last_game.js";
import { Play } from "./play.js";
import { Puzzles } from "./puzzles.js";
import { Review } from "./review.js";
import { language, say } from "./text.js";

/** @import { View } from "../match.js" */
/** @import { Board } from "./board.js" */
/**
 * @typedef {object} GameContext What the screens of one game share.
 * @property {Board} board
 * @property {Connection} connection
 * @property {AbortSignal} signal Aborted when the player leaves the game.
 * @property {(error: unknown) => void} onFailure
 */

export class Game {
  #context;
  #leave = new AbortController();
  /** @type {Play | undefined} */
  #play;
  /** @type {Review | undefined} */
  #review;
  /** @type {Puzzles | undefined} */
  #puzzles;
  /** @type {Analysis | undefined} */
  #analysis;

  /**
   * @param {string} id
   * @param {Board} board
   * @param {(error: unknown) => void} onFailure Hears of what trying again cannot mend.
   */
  constructor(id, board, onFailure) {
    const connection = new Connection(id);
    connection.addEventListener("change", () => showOutage(connection.isDown));
    /** @type {GameContext} */
    this.#context = {
      board,
      connection,
      signal: this.#leave.signal,
      onFailure: (error) => error instanceof Closed || onFailure(error),
    };
    element("start-review").onclick = () => this.#openReview();
    element("end-review").onclick = () => this.#play?.show();
    element("start-puzzles").onclick = () => this.#openPuzzles();
    element("end-puzzles").onclick = () => this.#review?.show(this.#analyse());
    element("pgn").onclick = () => this.#download().catch(this.#context.onFailure);
    this.#open(id).catch(this.#context.onFailure);
  }

  close() {
    this.#context.connection.close();
    this.#leave.abort();
    showOutage(false);
  }

  /** Says everything again, in the page's new language. */
  async retell() {
    if (!this.#play) return tell("", say("loading"));
    await this.#play.retell();
    if (this.#leave.signal.aborted) return;
    if (isShowing("review")) this.#review?.show(this.#analyse());
    if (isShowing("puzzle")) this.#puzzles?.retell();
  }

  /** @param {string} id */
  async #open(id) {
    showScreen("loading");
    tell("", say("loading"));
    const asked = language;
    /** @type {View} */
    const view = await this.#context.connection.send("look");
    this.#context.board.face(view.player.color);
    this.#play = new Play(this.#context, view, ({ turn }) => rememberGame(id, !!turn));
    if (language !== asked) await this.retell();
  }

  /** The review of the game as it stands, in the page's language. */
  #analyse() {
    const { view } = /** @type {Play} */ (this.#play);
    if (!this.#analysis?.isCurrent(view)) this.#analysis = new Analysis(this.#context, view);
    return this.#analysis;
  }

  #openReview() {
    this.#review = new Review(this.#context.board);
    this.#review.show(this.#analyse());
  }

  #openPuzzles() {
    this.#puzzles = new Puzzles(this.#context, this.#analyse());
  }

  /** A finished game comes with its review's comments. */
  async #download() {
    const { turn, plies } = /** @type {Play} */ (this.#play).view;
    const button = element("pgn");
    const asked = language;
    enable("pgn", false);
    button.ariaBusy = "true";
    try {
      if (!turn && plies.length > 0) await this.#analyse().finished;
      const { pgn } = await this.#context.connection.send("pgn", undefined, asked);
      const href = `data:application/x-chess-pgn;charset=utf-8,${encodeURIComponent(pgn)}`;
      Object.assign(document.createElement("a"), { href, download: "matas.pgn" }).click();
    } finally {
      enable("pgn", true);
      button.ariaBusy = "false";
    }
  }
}

/** @param {boolean} isDown */
function showOutage(isDown) {
  element("outage").hidden = !isDown;
  enable("tools", !isDown);
}
