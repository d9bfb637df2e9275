// Tries an illegal move, then plays a game against the engine.
import { Color, connect, MatasError, RejectionReason } from "matas-client";

const LIMITS = { nodes: 20_000n }; // With a limit of nodes, the game is the same every time.

const { rules, engine, close } = connect(process.argv[2]);

try {
  await rules.applyMove({ game: {}, input: { case: "move", value: "a1a3" } });
} catch (error) {
  if (!(error instanceof MatasError && error.rejection)) throw error;
  const { reason, message } = error.rejection;
  console.log(`REJECTION_REASON_${RejectionReason[reason]}: ${message}`);
}

/** @type {import("matas-client").ApplyMoveResponse | undefined} */
let reply;
let move = "e2e4";
/** @type {Uint8Array} */
let memory = new Uint8Array();
for (;;) {
  const input = /** @type {const} */ ({ case: "move", value: move });
  reply = await rules.applyMove({ game: reply?.game ?? {}, input, includeLegalUci: true });
  process.stdout.write(`${reply.move?.san} `);
  if (reply.status?.outcome) break;
  if (reply.status?.turn === Color.BLACK) {
    // The engine plays better when it gets back what it has learnt about this game.
    const best = await engine.findBestMove({ game: reply.game, limits: LIMITS, memory });
    [move, memory] = [best.move?.uci ?? "", best.memory];
  } else {
    // A board would offer these to the player. This one takes the middle of the list.
    move = reply.legalUci[Math.floor(reply.legalUci.length / 2)];
  }
}
console.log(`\n${reply.status.outcome.message}`);
close();
