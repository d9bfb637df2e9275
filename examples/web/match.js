// One game against the computer. It keeps the Game and any event that ended play, and asks Matas
// everything else. It has no timer: only the page knows when the player can move, so the page says
// how long the turn has lasted.
import {
  create,
  durationFromMs,
  durationMs,
  GameEvent,
  GameSchema,
  GetHintResponseSchema,
  MatasError,
  MoveSchema,
  RejectionReason,
} from "matas-client";
import { forPage } from "./matas.js";
import { Opponent } from "./opponent.js";
import { writePgn } from "./pgn.js";
import { load, play } from "./position.js";
import { Refusal } from "./requests.js";
import { Review } from "./review.js";
import { describeGame } from "./view.js";

/** @import { Color, Matas } from "matas-client" */
/** @import { Decision } from "./opponent.js" */
/** @import { Position } from "./position.js" */
/** @import { Settings, Text } from "./requests.js" */
/** @import { Ending } from "./view.js" */
/** @typedef {Awaited<ReturnType<Match["look"]>>} View What the page shows. */

const HINT_NODES = 200_000n;
const UNTIMED_PLIES = 2;

export class Match {
  #matas;
  #settings;
  #opponent;
  #position;
  /** Grows with each move, takeback and ending. */
  #version = 0;
  /** The milliseconds of this turn so far. */
  #elapsed = 0;
  /** @type {Decision | undefined} What the computer will do when it has taken its time. */
  #decision;
  /** @type {"made" | "declined" | undefined} */
  #drawOffer;
  /** @type {Ending | undefined} */
  #ending;
  /** @type {Map<string, Review>} By language. */
  #reviews = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Matas} matas
   * @param {Settings} settings
   * @param {Text} text
   */
  static async start(matas, settings, text) {
    const { fen, seconds, increment } = settings;
    const stages = [
      { time: durationFromMs(seconds * 1000), increment: durationFromMs(increment * 1000) },
    ];
    const timeControl = seconds > 0 ? { stages } : undefined;
    const game = create(GameSchema, { startFen: fen, timeControl });
    return new Match(matas, settings, await load(matas, game, text));
  }

  /**
   * @param {Matas} matas
   * @param {Settings} settings
   * @param {Position} position
   */
  constructor(matas, settings, position) {
    this.#matas = matas;
    this.#settings = settings;
    this.#opponent = new Opponent(matas, settings.strength);
    this.#position = position;
  }

  /** @param {Text} text */
  look(text) {
    return this.#act(undefined, text, async () => {});
  }

  /**
   * Notes how long the turn has lasted, and does what is then due: a flag falls, or the computer
   * acts.
   * @param {number} version
   * @param {number} elapsed
   * @param {Text} text
   */
  wait(version, elapsed, text) {
    return this.#act(version, text, async () => {
      if (this.#turn() === "computer") {
        const { game } = this.#position;
        this.#decision ??= await this.#opponent.think(game, this.#drawOffer === "made");
      }
      if (elapsed < (this.#due() ?? Infinity)) this.#elapsed = Math.max(this.#elapsed, elapsed);
      else if (this.#decision) await this.#carryOut(this.#decision, text);
      else await this.#flag();
    });
  }

  /**
   * @param {number} version
   * @param {string} move
   * @param {number} elapsed
   * @param {Text} text
   */
  move(version, move, elapsed, text) {
    return this.#act(version, text, async () => {
      if (this.#turn() !== "player") throw new Refusal(409, "It is not the player's turn.");
      await this.#play(move, Math.max(this.#elapsed, elapsed), text);
      if (this.#drawOffer === "declined") this.#drawOffer = undefined;
    });
  }

  /**
   * Goes back to the instant before the player's last move, so its thinking time stays used.
   * @param {number} version
   * @param {Text} text
   */
  undo(version, text) {
    return this.#act(version, text, async () => {
      const ply = this.#plyToUndo();
      if (ply < 0) throw new Refusal(409, "There is no move to take back.");
      const { game } = this.#position;
      this.#moveOn(await load(this.#matas, { ...game, moves: game.moves.slice(0, ply) }, text));
      this.#elapsed = game.moveMillis[ply] ?? 0;
      this.#drawOffer = undefined;
    });
  }

  /**
   * The computer answers on its turn, as a person would (FIDE 9.1.2.1).
   * @param {number} version
   * @param {Text} text
   */
  offerDraw(version, text) {
    return this.#act(version, text, async () => {
      if (!this.#turn()) throw new Refusal(409, "The game is over.");
      this.#drawOffer = "made";
      this.#decision = undefined;
    });
  }

  /** @param {Text} text */
  resign(text) {
    return this.#act(undefined, text, async () => {
      if (this.#turn()) await this.#end(GameEvent.RESIGNATION, this.#settings.player);
    });
  }

  /**
   * @param {number} version
   * @param {Text} text
   */
  async hint(version, text) {
    this.#expect(version);
    if (this.#turn() !== "player") throw new Refusal(409, "It is not the player's turn.");
    const request = { game: this.#position.game, text, limits: { nodes: HINT_NODES } };
    return forPage(GetHintResponseSchema, await this.#matas.engine.getHint(request));
  }

  /**
   * Gives the review's items from the index `from` on, as soon as there is one.
   * @param {number} version
   * @param {number} from
   * @param {Text} text
   */
  async review(version, from, text) {
    this.#expect(version);
    let review = this.#reviews.get(text.language);
    if (!review || review.failure) {
      review = new Review(this.#matas, this.#position.game, text);
      this.#reviews.set(text.language, review);
    }
    return { items: await review.from(from) };
  }

  /**
   * Plays `moves` in place of the game's from `ply` on. The game itself stays as it is.
   * @param {number} version
   * @param {number} ply
   * @param {string[]} moves
   * @param {Text} text
   */
  async variation(version, ply, moves, text) {
    this.#expect(version);
    const { game } = this.#position;
    const before = [...game.moves.slice(0, ply), ...moves.slice(0, -1)];
    const line = { ...game, moves: before, timeControl: undefined };
    const last = moves.at(-1);
    const { status, legalUci, move } = await (last === undefined
      ? load(this.#matas, line, text)
      : play(this.#matas, line, last, 0, text));
    return { fen: status.fen, legalUci, move: move && forPage(MoveSchema, move) };
  }

  /** @param {Text} text */
  async pgn(text) {
    const { rules } = this.#matas;
    const { game } = this.#position;
    const annotated = this.#reviews.get(text.language)?.summary?.pgnGame;
    const [{ status, opening }, ruling] = await Promise.all([
      rules.replayGame({ game }),
      this.#ending && rules.adjudicate({ game, ...this.#ending }),
    ]);
    const outcome = ruling?.outcome ?? status?.outcome;
    const record = { game, outcome, opening, annotated };
    return { pgn: await writePgn(this.#matas, this.#settings, record) };
  }

  /**
   * Runs `action` after all earlier ones, and gives the view that it leaves.
   * @param {number | undefined} version What the action was meant for, if that matters.
   * @param {Text} text
   * @param {() => Promise<void>} action
   */
  #act(version, text, action) {
    const view = this.#queue.then(async () => {
      if (version !== undefined) this.#expect(version);
      await action();
      return this.#view(text);
    });
    this.#queue = view.catch(() => {});
    return view;
  }

  /** @param {number} version */
  #expect(version) {
    if (version !== this.#version) throw new Refusal(409, "version: the game has moved on.");
  }

  /** @param {Text} text */
  async #view(text) {
    const { game, legalUci } = this.#position;
    const record = { game, ending: this.#ending };
    return {
      ...(await describeGame(this.#matas, this.#settings, record, text)),
      version: this.#version,
      turn: this.#turn(),
      legalUci,
      canUndo: this.#plyToUndo() >= 0,
      drawOffer: this.#drawOffer,
      onClock: this.#isOnClock() ? this.#toMove() : undefined,
      elapsed: this.#elapsed,
      due: this.#due(),
    };
  }

  /** @returns {"player" | "computer"} */
  #toMove() {
    return this.#position.status.turn === this.#settings.player ? "player" : "computer";
  }

  /** Who is to move; nobody once the game is over. */
  #turn() {
    return this.#ending || this.#position.status.outcome ? undefined : this.#toMove();
  }

  #isOnClock() {
    const { timeControl, moves } = this.#position.game;
    return !!timeControl && moves.length >= UNTIMED_PLIES;
  }

  /** How long the turn can last before something happens by itself, if anything will. */
  #due() {
    if (this.#turn() === "computer") return this.#decision?.millis ?? 0;
    return this.#turn() && this.#isOnClock() ? this.#untilFlagFall() : undefined;
  }

  #untilFlagFall() {
    const time = this.#position.status.clocks?.untilFlagFall;
    return time ? durationMs(time) : 0;
  }

  #plyToUndo() {
    if (this.#ending) return -1;
    return this.#position.game.moves.length - (this.#toMove() === "player" ? 2 : 1);
  }

  /**
   * @param {Decision} decision
   * @param {Text} text
   */
  async #carryOut({ move, resigns, acceptsDraw, millis }, text) {
    const { computer } = this.#settings;
    // Before both have moved, Matas refuses an agreement.
    if (acceptsDraw && (await this.#end(GameEvent.DRAW_AGREEMENT, computer))) return;
    if (resigns && (await this.#end(GameEvent.RESIGNATION, computer))) return;
    await this.#play(move, millis, text);
    if (this.#drawOffer) this.#drawOffer = "declined";
  }

  /**
   * @param {string} move
   * @param {number} elapsed
   * @param {Text} text
   */
  async #play(move, elapsed, text) {
    const charged = this.#isOnClock() ? elapsed : 0;
    try {
      this.#moveOn(await play(this.#matas, this.#position.game, move, charged, text));
      this.#elapsed = 0;
    } catch (error) {
      const reason = error instanceof MatasError && error.rejection?.reason;
      if (reason !== RejectionReason.OUT_OF_TIME) throw error;
      await this.#flag();
    }
  }

  async #flag() {
    await this.#end(GameEvent.FLAG_FALL, this.#position.status.turn);
    this.#elapsed = this.#untilFlagFall();
  }

  /**
   * Gives whether the event ended the game. Without Matas's word, none does.
   * @param {GameEvent} event
   * @param {Color} player
   */
  async #end(event, player) {
    const { game } = this.#position;
    const { outcome } = await this.#matas.rules.adjudicate({ game, event, player });
    if (!outcome) return false;
    this.#ending = { event, player };
    this.#moveOn(this.#position);
    return true;
  }

  /** @param {Position} position */
  #moveOn(position) {
    this.#position = position;
    this.#version += 1;
    this.#decision = undefined;
    this.#reviews.clear();
  }
}
