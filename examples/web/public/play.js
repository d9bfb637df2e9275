// The course of a game: each action asks the backend, and the page draws the view that comes back.
// The turn's stopwatch runs only while the page is in sight and the server answers.
import { Refusal } from "./connection.js";
import { ask, dismissDialogs, element, enable, isShowing, showScreen, tell } from "./dom.js";
import { showClocks, showMoves, showSeats } from "./panels.js";
import { Stopwatch } from "./stopwatch.js";
import { moveName, say } from "./text.js";

/** @import { GetHintResponseJson } from "matas-client" */
/** @import { Whole } from "../matas.js" */
/** @import { View } from "../match.js" */
/** @import { GameContext } from "./game.js" */

const TICK_MS = 200;
// How often a running clock is reported. That saves it from a reload, and shows up an outage.
const REPORT_MS = 2000;
const SLOW_MS = 1000;
const MAX_TIPS = 2;

export class Play {
  view;
  #context;
  #onView;
  #stopwatch = new Stopwatch();
  #queue = Promise.resolve();
  #actionsLeft = 0;
  #isSendingMove = false;
  #premove = "";
  /** @type {(() => Promise<void>) | undefined} Gets the hint or the refusal on the card again. */
  #askAgain;

  /**
   * @param {GameContext} context
   * @param {View} view
   * @param {(view: View) => void} onView Hears of each change of the position or the result.
   */
  constructor(context, view, onView) {
    this.#context = context;
    this.#onView = onView;
    this.view = view;
    this.#beginTurn();

    const { connection, signal } = context;
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticker));
    connection.addEventListener("change", () => this.#onConnectionChange());
    document.addEventListener("visibilitychange", () => this.#onVisibilityChange(), { signal });
    element("board").onpointerdown = () => this.#premove && this.#setPremove("");
    element("hint").onclick = () => this.#act(() => this.#hint());
    element("undo").onclick = () => this.#act(() => this.#send("undo"));
    element("draw").onclick = () => this.#act(() => this.#send("draw"));
    element("resign").onclick = async () => {
      if (await ask("resignation")) this.#act(() => this.#send("resign"));
    };
  }

  show() {
    const { fen, plies, checkedKing } = this.view;
    showScreen("play");
    this.#context.board.show(fen, plies.at(-1)?.move);
    this.#context.board.mark("check", checkedKing ? [checkedKing] : []);
    this.#askAgain = undefined;
    this.#showPanels();
    this.#setPremove(this.#premove);
  }

  /** Says everything again, in the page's new language. */
  retell() {
    return this.#act(async () => {
      await this.#send("look");
      if (!isShowing("play")) return;
      this.#showPanels();
      if (this.#askAgain) await this.#askAgain();
      else this.#showNews();
    });
  }

  /**
   * Runs `action` after all earlier ones, so that no reply overtakes another.
   * @param {() => Promise<void>} action
   */
  #act(action) {
    this.#actionsLeft += 1;
    this.#queue = this.#queue
      .then(() => (this.#context.signal.aborted ? undefined : action()))
      .catch((error) => {
        // The first copy of a request got through after all, or another tab has played.
        if (error instanceof Refusal && error.isOutdated) return this.#send("look");
        throw error;
      })
      .catch(this.#context.onFailure)
      .finally(() => (this.#actionsLeft -= 1));
    return this.#queue;
  }

  /**
   * @param {string} action
   * @param {() => object} [makeBody]
   */
  async #send(action, makeBody) {
    const before = this.view;
    const { version } = before;
    this.view = await this.#context.connection.send(action, () => ({ version, ...makeBody?.() }));
    if (this.view.version !== version) return this.#beginTurn();
    this.#stopwatch.set(Math.max(this.#stopwatch.read(), this.view.elapsed));
    if (this.view.drawOffer !== before.drawOffer && !this.#isSendingMove) this.show();
  }

  #beginTurn() {
    const { turn, elapsed, plies, computer } = this.view;
    const premove = turn === "player" && plies.at(-1)?.player === computer.color && this.#premove;
    this.#premove = "";
    this.#isSendingMove = false;
    this.#stopwatch.set(elapsed);
    if (!turn) dismissDialogs();
    this.#onView(this.view);
    this.show();
    if (premove) this.#move(premove, "premoveRefused");
  }

  #tick() {
    const { turn, onClock, due = Infinity, elapsed: reported } = this.view;
    const elapsed = this.#stopwatch.read();
    showClocks(this.view, elapsed);
    const isDue = elapsed >= due || (onClock && elapsed >= reported + REPORT_MS);
    if (turn && isDue && this.#actionsLeft === 0) this.#act(() => this.#reportTime());
  }

  #reportTime() {
    return this.#send("wait", () => ({ elapsed: this.#stopwatch.read() }));
  }

  #onConnectionChange() {
    // The outage may have begun at any time since the last answer.
    if (this.#context.connection.isDown) this.#stopwatch.set(this.view.elapsed);
    this.#allowPlay();
  }

  #onVisibilityChange() {
    this.#allowPlay();
    this.#act(() => this.#reportTime());
  }

  /** Opens the board to the player and runs the stopwatch, or does neither. */
  #allowPlay() {
    const { board, connection } = this.#context;
    const { turn, legalUci, premoves } = this.view;
    const isLive = !!turn && !this.#isSendingMove && !connection.isDown && !document.hidden;
    this.#stopwatch.run(isLive);
    showClocks(this.view, this.#stopwatch.read());
    if (!isShowing("play")) return;
    if (!isLive) board.offer();
    else if (turn === "player") board.offer({ moves: legalUci, onMove: (uci) => this.#move(uci) });
    else board.offer({ moves: premoves, onMove: (uci) => this.#setPremove(uci), isPremove: true });
  }

  #showPanels() {
    const { plies, turn, canUndo, drawOffer, strength, description } = this.view;
    showSeats(this.view);
    showMoves(plies, plies.length - 1);
    element("board").ariaLabel = description;
    element("hint").hidden = element("resign").hidden = !turn;
    element("draw").hidden = !turn || strength === "full";
    element("start-review").hidden = !!turn || plies.length === 0;
    enable("hint", turn === "player");
    enable("undo", canUndo);
    enable("draw", !drawOffer && plies.length >= 2);
    enable("resign", true);
    this.#allowPlay();
  }

  #showNews() {
    const { plies, turn, outcome, checkedKing, drawOffer, opening } = this.view;
    const last = plies.at(-1);
    const named = opening && say("opening", { name: opening });
    if (outcome) return tell(outcome.result, say(outcome.result), outcome.message, named);
    if (turn === "computer") {
      const offer = drawOffer ? say("drawOffered") : "";
      return tell("", say("thinking"), offer, this.#premove ? say("premoveSet") : named);
    }
    const news = [
      drawOffer ? say(drawOffer === "made" ? "drawToBeAnswered" : "drawDeclined") : "",
      last ? say("computerPlayed", { move: moveName(last.move) }) : "",
    ];
    if (checkedKing) tell("warning", say("check"), ...news, say("protectKing"));
    else tell("", say("yourMove"), ...news, plies.length < 2 ? say("howToMove") : named);
  }

  /**
   * Keeps a move for the player's next turn, when Matas will judge it.
   * @param {string} uci Empty to forget it.
   */
  #setPremove(uci) {
    this.#premove = uci;
    this.#context.board.mark("premove", uci ? [uci.slice(0, 2), uci.slice(2, 4)] : []);
    this.#showNews();
  }

  /**
   * @param {string} uci
   * @param {"illegal" | "premoveRefused"} title For the card, if the move is refused.
   */
  #move(uci, title = "illegal") {
    const { version } = this.view;
    const elapsed = this.#stopwatch.read();
    const slow = setTimeout(() => this.#showSending(), SLOW_MS);
    this.#isSendingMove = true;
    this.#allowPlay();
    this.#act(async () => {
      try {
        await this.#tryMove({ version, move: uci, elapsed }, title);
      } finally {
        clearTimeout(slow);
        this.#isSendingMove = false;
      }
      this.#showPanels();
    });
  }

  /**
   * @param {{ version: number, move: string, elapsed: number }} request
   * @param {"illegal" | "premoveRefused"} title
   */
  async #tryMove(request, title) {
    try {
      await this.#send("move", () => request);
    } catch (error) {
      if (!(error instanceof Refusal && error.rejection)) throw error;
      this.show();
      this.#context.board.mark("fault", error.rejection.squares);
      tell("warning", say(title), error.rejection.message);
      this.#askAgain = () => this.#tryMove(request, title);
    }
  }

  #showSending() {
    if (!this.#isSendingMove || this.#context.signal.aborted) return;
    tell("", say("sending"));
    for (const id of ["hint", "undo", "draw", "resign"]) enable(id, false);
  }

  async #hint() {
    const { board, connection } = this.#context;
    const { version, turn } = this.view;
    if (turn !== "player") return;
    tell("hint", say("looking"));
    /** @type {Whole<GetHintResponseJson>} */
    const { move, tips } = await connection.send("hint", () => ({ version }));
    if (this.#isSendingMove) return;
    this.show();
    board.point("success", move);
    board.mark("advice", tips[0]?.squares ?? []);
    const sentences = tips.slice(0, MAX_TIPS).map((tip) => tip.message);
    tell("hint", say("tryMove", { move: moveName(move) }), ...sentences);
    this.#askAgain = () => this.#hint();
  }
}
