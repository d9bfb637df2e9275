// A game as a PGN file.
import { Color, create, PgnGameSchema, PgnTagSchema, Termination } from "matas-client";

/** @import { Game, Matas, Opening, Outcome, PgnGame } from "matas-client" */
/** @import { Settings } from "./requests.js" */

/**
 * Matas adds the clocks. `annotated` is the game as its review gave it, if it has had one.
 * @param {Matas} matas
 * @param {Settings} settings
 * @param {{ game: Game, outcome?: Outcome, opening?: Opening, annotated?: PgnGame }} record
 */
export async function writePgn({ rules }, settings, { game, outcome, opening, annotated }) {
  const [player, computer] =
    settings.player === Color.WHITE ? ["White", "Black"] : ["Black", "White"];
  const tags = Object.entries({
    Event: "Casual game",
    Date: settings.date,
    [player]: "Player",
    [computer]: "Matas",
    [`${computer}Elo`]: typeof settings.strength === "number" ? String(settings.strength) : "",
    ECO: opening?.eco,
    Opening: opening?.name,
    Termination: terminationOf(outcome),
  });
  const pgnGame = {
    ...(annotated ?? create(PgnGameSchema, { game })),
    tags: tags.flatMap(([name, value]) => (value ? create(PgnTagSchema, { name, value }) : [])),
    result: outcome?.pgnResult ?? "*",
  };
  return (await rules.exportPgn({ pgnGame })).pgn;
}

/**
 * In the words of the PGN standard, 9.8.1.
 * @param {Outcome} [outcome]
 */
function terminationOf(outcome) {
  if (!outcome) return "unterminated";
  return outcome.termination === Termination.FLAG_FALL ? "time forfeit" : "normal";
}
