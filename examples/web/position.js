// A game together with what may be played in it.
import { durationFromMs } from "matas-client";

/** @import { Game, Matas, Move, PositionStatus } from "matas-client" */
/** @import { Text } from "./requests.js" */
/** @typedef {{ game: Game, status: PositionStatus, legalUci: string[], move?: Move }} Position */

/**
 * @param {Matas} matas
 * @param {Game} game
 * @param {Text} text
 */
export async function load({ rules }, game, text) {
  const { status, moves } = await rules.listLegalMoves({ game, text });
  return /** @type {Position} */ ({ game, status, legalUci: moves.map(({ uci }) => uci) });
}

/**
 * @param {Matas} matas
 * @param {Game} game
 * @param {string} move
 * @param {number} elapsed The milliseconds that it took.
 * @param {Text} text
 */
export async function play({ rules }, game, move, elapsed, text) {
  const reply = await rules.applyMove({
    game,
    text,
    input: { case: "move", value: move },
    elapsed: durationFromMs(elapsed),
    includeLegalUci: true,
  });
  return /** @type {Position} */ (reply);
}
