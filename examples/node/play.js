// Tries an illegal move, then lets two of the engine's levels play a game.
import { call, connect, rejectionIn } from "./matas.js";

const SEED = 1; // The same seed plays the same game. An app draws one at random for each game.

const { rules, engine } = connect(process.argv[2]);

try {
  await call(rules, "applyMove", { game: {}, move: "a1a3" });
} catch (error) {
  const rejection = rejectionIn(error);
  if (!rejection) throw error;
  console.log(`${rejection.reason}: ${rejection.message}`);
}

let game = {};
let { status } = await call(rules, "getStatus", { game });
while (!status.outcome) {
  const level = status.turn === "COLOR_WHITE" ? 2 : 6;
  const { move } = await call(engine, "findBestMove", { game, level, seed: SEED });
  ({ game, status } = await call(rules, "applyMove", { game, move: move.uci }));
  process.stdout.write(`${move.san} `);
}
console.log(`\n${status.outcome.message}`);
