// What the page shows of a game, told from the player's side.
import {
  Color,
  DescribePositionResponseSchema,
  durationMs,
  GameResult,
  ReplayGameResponseSchema,
} from "matas-client";
import { forPage } from "./matas.js";

/** @import { Clocks, Game, GameEvent, Matas, Outcome } from "matas-client" */
/** @import { Settings, Text } from "./requests.js" */
/** @typedef {{ event: GameEvent, player: Color }} Ending Matas words it in any language. */

/**
 * @param {Matas} matas
 * @param {Settings} settings
 * @param {{ game: Game, ending?: Ending }} record
 * @param {Text} text
 */
export async function describeGame({ rules }, { player, strength }, { game, ending }, text) {
  const [replay, facts, ruling] = await Promise.all([
    rules.replayGame({ game, text }),
    rules.describePosition({ game, text }),
    ending && rules.adjudicate({ game, text, ...ending }),
  ]);
  const { startFen, plies, status } = forPage(ReplayGameResponseSchema, replay);
  const { capturedByWhite, capturedByBlack } = forPage(DescribePositionResponseSchema, facts);
  const outcome = ruling?.outcome ?? replay.status?.outcome;

  const seats = [
    { color: "COLOR_WHITE", captured: capturedByWhite, lead: facts.materialBalance },
    { color: "COLOR_BLACK", captured: capturedByBlack, lead: -facts.materialBalance },
  ].map((seat, index) => ({ ...seat, clock: readClocks(replay.status?.clocks)[index] }));
  if (player === Color.BLACK) seats.reverse();

  return {
    player: seats[0],
    computer: seats[1],
    strength,
    startFen,
    plies,
    fen: status.fen,
    checkedKing: status.checkedKingSquare,
    description: facts.description,
    opening: facts.opening?.name ?? "",
    premoves: facts.premoves,
    outcome: outcome && { result: resultFor(player, outcome), message: outcome.message },
  };
}

/**
 * White's and Black's milliseconds as the turn began, if the game has clocks.
 * @param {Clocks} [clocks]
 */
function readClocks(clocks) {
  return [clocks?.white, clocks?.black].map((time) => time && durationMs(time));
}

/**
 * @param {Color} player
 * @param {Outcome} outcome
 * @returns {"won" | "lost" | "drawn"}
 */
function resultFor(player, { result }) {
  if (result === GameResult.DRAW) return "drawn";
  return (result === GameResult.WHITE_WINS) === (player === Color.WHITE) ? "won" : "lost";
}
