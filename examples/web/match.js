// One game against the computer. It keeps the Game, the clock and any event that ended play, and
// asks Matas everything else.
import { randomInt } from "node:crypto";
import { call } from "../node/matas.js";
import { Clock } from "./clock.js";
import { Refusal } from "./requests.js";

/** @import { Game__Output as Game } from "../node/gen/matas/v1/Game.js" */
/** @import { GameEvent } from "../node/gen/matas/v1/GameEvent.js" */
/** @import { PositionStatus__Output as Status } from "../node/gen/matas/v1/PositionStatus.js" */
/** @import { TextOptions } from "../node/gen/matas/v1/TextOptions.js" */
/** @import { Side } from "./clock.js" */
/** @import { Settings } from "./requests.js" */
/** @typedef {ReturnType<typeof import("../node/matas.js").connect>} Matas */
/** @typedef {Awaited<ReturnType<Match["look"]>>} View What the page shows. */

const HINT_NODES = 200_000;
const REVIEW_TIMEOUT_MS = 300_000;

/** @param {number} milliseconds */
function toDuration(milliseconds) {
  const whole = Math.ceil(milliseconds);
  return { seconds: Math.floor(whole / 1000), nanos: (whole % 1000) * 1e6 };
}

export class Match {
  #matas;
  #settings;
  #game;
  #status;
  #clock;
  #seed = randomInt(2 ** 47);
  #date = new Date();
  /** @type {Status[]} The status before each move. */
  #history = [];
  /** @type {{ event: GameEvent, player: Side } | undefined} Matas words it in any language. */
  #ending;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Matas} matas
   * @param {Settings} settings
   */
  static async start(matas, settings) {
    const { game } = await call(matas.rules, "getStartingPosition", {});
    game.startFen = settings.fen;
    const { status } = await call(matas.rules, "getStatus", { game });
    return new Match(matas, settings, game, status);
  }

  /**
   * @param {Matas} matas
   * @param {Settings} settings
   * @param {Game} game
   * @param {Status} status
   */
  constructor(matas, settings, game, status) {
    this.#matas = matas;
    this.#settings = settings;
    this.#game = game;
    this.#status = status;
    const { seconds, increment } = settings;
    this.#clock = seconds > 0 ? new Clock(seconds * 1000, increment * 1000) : undefined;
  }

  /** @param {TextOptions} text */
  look(text) {
    return this.#inTurn(() => this.#view(text));
  }

  /**
   * Plays the player's move and returns at once. The next `look` has the computer's answer.
   * @param {string} move
   * @param {TextOptions} text
   */
  async move(move, text) {
    const view = await this.#inTurn(async () => {
      if (!this.#ending) await this.#play(move, text);
      return this.#view(text);
    });
    // The computer's clock is running, whether or not the page comes back.
    this.#inTurn(async () => {}).catch((error) => console.error(error.message));
    return view;
  }

  /**
   * Goes back to before the player's last move. The time used stays used.
   * @param {TextOptions} text
   */
  undo(text) {
    return this.#inTurn(() => {
      const ply = this.#plyToUndo();
      if (ply < 0) throw new Refusal(409, "There is no move to take back.");
      this.#game = { ...this.#game, moves: this.#game.moves.slice(0, ply) };
      [this.#status] = this.#history.splice(ply);
      this.#clock?.run(this.#turn());
      return this.#view(text);
    });
  }

  /** @param {TextOptions} text */
  resign(text) {
    return this.#inTurn(() => {
      if (this.#turn()) this.#end("GAME_EVENT_RESIGNATION", this.#settings.player);
      return this.#view(text);
    });
  }

  /** @param {TextOptions} text */
  async hint(text) {
    const game = await this.#inTurn(async () => this.#turn() && this.#game);
    if (!game) throw new Refusal(409, "The game is over.");
    return call(this.#matas.engine, "getHint", { game, text, limits: { nodes: HINT_NODES } });
  }

  /** @param {TextOptions} text */
  review(text) {
    const deadline = Date.now() + REVIEW_TIMEOUT_MS;
    return this.#matas.engine.reviewGame({ game: this.#game, text }, { deadline });
  }

  pgn() {
    return this.#inTurn(async () => {
      const { player, level } = this.#settings;
      const names = ["Player", `Matas, level ${level}`];
      const [White, Black] = player === "COLOR_WHITE" ? names : names.reverse();
      const date = this.#date.toISOString().slice(0, 10).replaceAll("-", ".");
      const tags = Object.entries({ Event: "Casual game", Date: date, White, Black });
      const { outcome } = await this.#view({});
      const pgnGame = {
        tags: tags.map(([name, value]) => ({ name, value })),
        game: this.#game,
        result: outcome?.pgnResult,
      };
      return (await call(this.#matas.rules, "exportPgn", { pgnGame })).pgn;
    });
  }

  /**
   * Runs `action` after all earlier ones, once any fallen flag and the computer's move are in.
   * @template T
   * @param {() => Promise<T>} action
   */
  #inTurn(action) {
    const result = this.#queue.then(() => this.#catchUp()).then(action);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #catchUp() {
    this.#checkFlag();
    const turn = this.#turn();
    if (!turn || turn === this.#settings.player) return;
    const clock = this.#clock && {
      remaining: toDuration(Math.max(1, this.#clock.left(turn))),
      increment: toDuration(this.#clock.increment),
    };
    const { level } = this.#settings;
    const request = { game: this.#game, level, seed: this.#seed, limits: { clock } };
    const { move } = await call(this.#matas.engine, "findBestMove", request);
    this.#checkFlag();
    if (!this.#ending) await this.#play(move.uci, {});
  }

  /** Who is to move; nobody once the game is over. */
  #turn() {
    if (this.#ending || this.#status.outcome) return undefined;
    return /** @type {Side} */ (this.#status.turn);
  }

  #plyToUndo() {
    if (this.#ending) return -1;
    return this.#history.findLastIndex(({ turn }) => turn === this.#settings.player);
  }

  #checkFlag() {
    const flagged = this.#clock?.flagged();
    if (flagged) this.#end("GAME_EVENT_FLAG_FALL", flagged);
  }

  /**
   * @param {GameEvent} event
   * @param {Side} player
   */
  #end(event, player) {
    this.#ending = { event, player };
    this.#clock?.run();
  }

  /**
   * @param {string} move
   * @param {TextOptions} text
   */
  async #play(move, text) {
    const reply = await call(this.#matas.rules, "applyMove", { game: this.#game, move, text });
    this.#history.push(this.#status);
    this.#game = reply.game;
    this.#status = reply.status;
    this.#clock?.press(this.#turn());
  }

  /** @param {TextOptions} text */
  async #view(text) {
    const { rules } = this.#matas;
    const { player, level } = this.#settings;
    const request = { game: this.#game, text };
    const [{ plies, status }, { moves }, ruling] = await Promise.all([
      call(rules, "replayGame", request),
      call(rules, "listLegalMoves", request),
      this.#ending && call(rules, "adjudicate", { ...request, ...this.#ending }),
    ]);
    return {
      player,
      level,
      plies: plies.map((ply) => ({
        move: /** @type {(typeof moves)[number]} */ (ply.move),
        fen: ply.fen,
        side: ply.player,
        number: ply.fullmoveNumber,
      })),
      status,
      outcome: ruling?.outcome ?? status.outcome,
      turn: this.#turn(),
      legalMoves: this.#turn() === player ? moves : [],
      canUndo: this.#plyToUndo() >= 0,
      clock: this.#clock?.read(),
    };
  }
}
