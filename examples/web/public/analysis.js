// The verdicts on one game in one language, fetched as they are made.
import { language } from "./text.js";

/** @import { MoveReviewJson, ReviewSummaryJson } from "matas-client" */
/** @import { Whole } from "../matas.js" */
/** @import { View } from "../match.js" */
/** @import { GameContext } from "./game.js" */
/** @typedef {Whole<MoveReviewJson>} Verdict */

const FAULTS = ["JUDGEMENT_INACCURACY", "JUDGEMENT_MISTAKE", "JUDGEMENT_BLUNDER"];

/** @param {Verdict} [verdict] */
export function isFault(verdict) {
  return !!verdict && FAULTS.includes(verdict.judgement);
}

export class Analysis {
  /** @type {Verdict[]} */
  verdicts = [];
  /** @type {Whole<ReviewSummaryJson> | undefined} It comes last. */
  summary;
  onNews = () => {};
  view;
  finished;
  #language = language;

  /**
   * @param {GameContext} context
   * @param {View} view
   */
  constructor({ connection, onFailure }, view) {
    this.view = view;
    this.finished = this.#fetch(connection).catch(onFailure);
  }

  /** @param {View} view */
  isCurrent({ version }) {
    return version === this.view.version && language === this.#language;
  }

  /** The verdicts on the player's own moves. */
  get own() {
    return this.verdicts.filter(({ player }) => player === this.view.player.color);
  }

  /** @param {number} ply */
  fenBefore(ply) {
    return this.view.plies[ply - 1]?.fen ?? this.view.startFen;
  }

  /** @param {GameContext["connection"]} connection */
  async #fetch(connection) {
    const { version } = this.view;
    while (!this.summary) {
      const from = this.verdicts.length;
      const { items } = await connection.send("review", () => ({ version, from }), this.#language);
      for (const { review, summary } of items) {
        if (review) this.verdicts.push(review);
        else this.summary = summary;
      }
      this.onNews();
    }
  }
}
