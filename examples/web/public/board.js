// The board. It knows no rules: it draws positions, and offers the moves that Matas listed.
import { Chessboard, INPUT_EVENT_TYPE } from "cm-chessboard/src/Chessboard.js";
import { ARROW_TYPE, Arrows } from "cm-chessboard/src/extensions/arrows/Arrows.js";
import { Markers } from "cm-chessboard/src/extensions/markers/Markers.js";
import { ask, element, svg } from "./dom.js";
import { say } from "./text.js";

/** @import { Move__Output as Move } from "../../node/gen/matas/v1/Move.js" */

const MARKERS = {
  lastMove: { class: "last-move", slice: "markerSquare" },
  selected: { class: "selected", slice: "markerSquare" },
  check: { class: "danger", slice: "markerCircleFilled" },
  fault: { class: "danger", slice: "markerSquare" },
  advice: { class: "advice", slice: "markerSquare" },
  target: { class: "target", slice: "markerDot" },
  capture: { class: "capture", slice: "markerCircle" },
};
const PROMOTIONS = { ROLE_QUEEN: "q", ROLE_ROOK: "r", ROLE_BISHOP: "b", ROLE_KNIGHT: "n" };

export class Board {
  /** @type {Move[]} The player may touch the pieces only while there are some. */
  legalMoves = [];
  #board;
  #onMove;
  #color = "w";
  #attempt = 0;

  /** @param {(uci: string) => void} onMove Hears of every attempt, legal or not. */
  constructor(onMove) {
    this.#onMove = onMove;
    const isStill = matchMedia("(prefers-reduced-motion)").matches;
    this.#board = new Chessboard(element("board"), {
      assetsUrl: "board/assets/",
      style: { borderType: "frame", animationDuration: isStill ? 0 : 250 },
      extensions: [{ class: Markers, props: { autoMarkers: null } }, { class: Arrows }],
    });
    this.#board.enableMoveInput(this.#onInput.bind(this));
    // The click that follows a tap would land on the promotion dialog that the tap opened.
    element("board").addEventListener("touchend", (event) => event.preventDefault());
  }

  /** @param {string} side */
  async face(side) {
    this.#color = side === "COLOR_WHITE" ? "w" : "b";
    if (this.#board.getOrientation() !== this.#color) await this.#board.setOrientation(this.#color);
  }

  /**
   * Draws a position afresh.
   * @param {string} fen
   * @param {Move} [lastMove]
   */
  show(fen, lastMove) {
    this.#board.cancelMoveInput();
    this.#board.setPosition(fen, true);
    this.#board.removeMarkers();
    this.#board.removeArrows();
    if (lastMove) this.mark("lastMove", [lastMove.fromSquare, lastMove.toSquare]);
  }

  /**
   * Moves all marks of one kind to these squares.
   * @param {keyof typeof MARKERS} kind
   * @param {Iterable<string>} squares
   */
  mark(kind, squares) {
    this.#board.removeMarkers(MARKERS[kind]);
    for (const square of new Set(squares)) this.#board.addMarker(MARKERS[kind], square);
  }

  /**
   * @param {"success" | "danger"} kind
   * @param {Move} move
   */
  point(kind, move) {
    this.#board.addArrow(ARROW_TYPE[kind], move.fromSquare, move.toSquare);
  }

  /** Gives the chosen piece's UCI letter, or "" if the player thought again. */
  askPromotion() {
    const buttons = Object.entries(PROMOTIONS).map(([role, letter]) => {
      const button = Object.assign(document.createElement("button"), { value: letter });
      const piece = svg("use", { href: `#${this.#color}${letter}` });
      button.append(svg("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" }, piece), say(role));
      return button;
    });
    element("promotions").replaceChildren(...buttons);
    return ask("promotion");
  }

  /** @param {string} [square] */
  #select(square) {
    const moves = this.legalMoves.filter((move) => move.fromSquare === square);
    const targets = (/** @type {boolean} */ isCapture) =>
      moves.filter((move) => !!move.capturedSquare === isCapture).map((move) => move.toSquare);
    this.mark("fault", []);
    this.mark("selected", square ? [square] : []);
    this.mark("target", targets(false));
    this.mark("capture", targets(true));
  }

  /** @param {{ type: string, piece: string, squareFrom: string, squareTo: string }} event */
  #onInput({ type, piece, squareFrom, squareTo }) {
    switch (type) {
      case INPUT_EVENT_TYPE.moveInputStarted:
        if (this.legalMoves.length === 0 || !piece.startsWith(this.#color)) return false;
        this.#select(squareFrom);
        return true;
      case INPUT_EVENT_TYPE.validateMoveInput: {
        const uci = squareFrom + squareTo;
        this.#select();
        // Tapping another of one's own pieces cancels this at once.
        this.#attempt = window.setTimeout(() => this.#onMove(uci));
        return this.legalMoves.some((move) => move.uci === uci);
      }
      case INPUT_EVENT_TYPE.moveInputCanceled:
        clearTimeout(this.#attempt);
        this.#select();
    }
  }
}
