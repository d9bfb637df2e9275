// The board. It knows no rules: it draws positions, and offers the moves that Matas listed.
import { Chessboard, INPUT_EVENT_TYPE } from "cm-chessboard/src/Chessboard.js";
import { ARROW_TYPE, Arrows } from "cm-chessboard/src/extensions/arrows/Arrows.js";
import { Markers } from "cm-chessboard/src/extensions/markers/Markers.js";
import { ask, element, pieceIcon } from "./dom.js";
import { say } from "./text.js";

/** @typedef {{ fromSquare: string, toSquare: string }} Squares */
/**
 * @typedef {object} Offer
 * @property {string[]} moves In UCI.
 * @property {(uci: string) => void} onMove Hears of every attempt, listed or not.
 * @property {boolean} [isPremove] Whether the piece stays where it is for now.
 */

export const LETTERS = {
  ROLE_QUEEN: "q",
  ROLE_ROOK: "r",
  ROLE_BISHOP: "b",
  ROLE_KNIGHT: "n",
  ROLE_PAWN: "p",
};
const MARKERS = {
  lastMove: { class: "last-move", slice: "markerSquare" },
  selected: { class: "selected", slice: "markerSquare" },
  premove: { class: "premove", slice: "markerSquare" },
  check: { class: "danger", slice: "markerCircleFilled" },
  fault: { class: "danger", slice: "markerSquare" },
  advice: { class: "advice", slice: "markerSquare" },
  target: { class: "target", slice: "markerDot" },
  capture: { class: "capture", slice: "markerCircle" },
};

export class Board {
  #board;
  #color = "w";
  /** @type {Offer | undefined} The player may touch the pieces only while there is one. */
  #offer;
  #selected = "";
  /** @type {{ uci: string, mayCastle: boolean } | undefined} Until the touch has been handled. */
  #attempt;

  constructor() {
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

  /** @param {string} color */
  face(color) {
    this.#color = color === "COLOR_WHITE" ? "w" : "b";
    if (this.#board.getOrientation() !== this.#color) this.#board.setOrientation(this.#color);
  }

  /**
   * Draws a position afresh. A piece that the player is holding stays in hand.
   * @param {string} fen
   * @param {Squares} [lastMove]
   */
  show(fen, lastMove) {
    this.#board.setPosition(fen, true);
    this.#board.removeMarkers();
    this.#board.removeArrows();
    if (lastMove) this.mark("lastMove", [lastMove.fromSquare, lastMove.toSquare]);
    this.#select(this.#selected);
  }

  /** @param {Offer} [offer] What the player may play from now on; nothing if left out. */
  offer(offer) {
    this.#offer = offer;
    if (!offer && this.#selected) this.#board.cancelMoveInput();
    this.#select(this.#selected);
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
   * @param {Squares} move
   */
  point(kind, move) {
    this.#board.addArrow(ARROW_TYPE[kind], move.fromSquare, move.toSquare);
  }

  /** @param {string} square Empty for none. */
  #select(square) {
    this.#selected = square;
    const moves = this.#offer?.moves.filter((uci) => uci.slice(0, 2) === square) ?? [];
    const targets = moves.map((uci) => uci.slice(2, 4));
    const occupied = targets.filter((target) => this.#board.getPiece(target));
    const empty = targets.filter((target) => !occupied.includes(target));
    this.mark("selected", square ? [square] : []);
    this.mark("target", empty);
    this.mark("capture", occupied);
  }

  /** @param {{ type: string, piece: string, squareFrom: string, squareTo: string }} event */
  #onInput({ type, piece, squareFrom, squareTo }) {
    switch (type) {
      case INPUT_EVENT_TYPE.moveInputStarted:
        if (!this.#offer || !piece.startsWith(this.#color)) return false;
        // A tap on a second piece of one's own chooses that one, unless it can mean a move.
        if (this.#attempt?.mayCastle || this.#isListed(this.#attempt?.uci)) return false;
        this.#attempt = undefined;
        this.mark("fault", []);
        this.#select(squareFrom);
        return true;
      case INPUT_EVENT_TYPE.validateMoveInput: {
        const uci = squareFrom + squareTo;
        const mayCastle = piece.endsWith("k") && this.#board.getPiece(squareTo) === `${piece[0]}r`;
        this.#attempt = { uci, mayCastle };
        this.#select("");
        queueMicrotask(() => this.#report());
        return !mayCastle && !this.#offer?.isPremove && this.#isListed(uci);
      }
      case INPUT_EVENT_TYPE.moveInputCanceled:
        this.#select("");
    }
  }

  /** @param {string} [uci] */
  #isListed(uci) {
    return !!uci && !!this.#offer?.moves.includes(uci);
  }

  async #report() {
    const uci = this.#attempt?.uci;
    this.#attempt = undefined;
    if (!uci) return;
    if (!this.#isListed(`${uci}q`)) return this.#offer?.onMove(uci);
    const letter = await this.#askPromotion();
    if (letter) this.#offer?.onMove(uci + letter);
  }

  /** Gives the chosen piece's UCI letter, or "" if the player thought again. */
  #askPromotion() {
    const roles = /** @type {const} */ (["ROLE_QUEEN", "ROLE_ROOK", "ROLE_BISHOP", "ROLE_KNIGHT"]);
    const buttons = roles.map((role) => {
      const button = Object.assign(document.createElement("button"), { value: LETTERS[role] });
      button.append(pieceIcon(this.#color + LETTERS[role]), say(role));
      return button;
    });
    element("promotions").replaceChildren(...buttons);
    return ask("promotion");
  }
}
