import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { Code, durationMs } from "matas-client";
import { connectForPlay } from "../matas.js";
import {
  mock,
  newGame,
  PATIENCE_MS,
  playMoves,
  post,
  PROMOTION_MATES,
  SETTINGS,
} from "./support.js";

/** Gives a function that sends the game an action, for the version that it last saw. */
async function start(settings, ...moves) {
  const id = await newGame(settings);
  let { version } = await playMoves(id, ...moves);
  return async (action, body) => {
    const reply = await post(`/games/${id}/${action}`, { version, elapsed: 0, ...body });
    version = reply.body.version ?? version;
    return { code: reply.code, ...reply.body };
  };
}

test("bad requests are refused by name", async () => {
  const settings = { player: "red", strength: 2501, seconds: -1, increment: 0.5, date: "today" };
  for (const [field, value] of Object.entries({ ...settings, fen: "8/8" })) {
    const reply = await post("/games", { ...SETTINGS, [field]: value });
    assert.equal(reply.code, field === "fen" ? 422 : 400);
    assert.match(reply.body.message, new RegExp(`${field}:`));
  }
  const send = await start();
  assert.match((await send("move", { move: 4 })).message, /^move:/);
  assert.match((await send("wait", { elapsed: -1 })).message, /^elapsed:/);
  assert.match((await send("undo", { version: "0" })).message, /^version:/);
  assert.match((await send("variation", { ply: 0, moves: [1] })).message, /^moves:/);
  assert.equal((await post("/games/none/look")).code, 404);
  assert.match((await post("/games/%E0/look")).body.message, /decode/);
});

test("of two copies of a move, one is played", async () => {
  const send = await start();
  const replies = await Promise.all([1, 2].map(() => send("move", { move: "e2e4" })));
  assert.deepEqual(replies.map(({ code }) => code).sort(), [200, 409]);
  assert.equal((await send("move", { move: "e7e5" })).code, 409, "that is the computer's move");
  assert.equal((await send("look")).plies.length, 1);
});

test("a mate can be taken back, and a resignation cannot", async () => {
  const send = await start({ fen: PROMOTION_MATES });
  assert.equal((await send("undo")).code, 409);
  assert.equal((await send("move", { move: "e7e8q" })).outcome.result, "won");
  assert.equal((await send("undo")).fen, PROMOTION_MATES);
  await send("move", { move: "b6c6" });
  assert.equal((await send("resign")).outcome.result, "lost");
  for (const action of ["hint", "undo", "draw"]) assert.equal((await send(action)).code, 409);
});

test("a move that took too long is not played, and a bare king cannot win on time", async () => {
  const fen = "7r/8/5k2/8/8/8/8/K7 w - - 0 1";
  const send = await start({ player: "COLOR_BLACK", seconds: 5, fen }, "h8h7");
  const { plies, outcome } = await send("move", { move: "h7h8", elapsed: 5000 });
  assert.equal(plies.length, 3);
  assert.equal(outcome.result, "drawn");
});

test("the computer takes the time that Matas says, and is charged just that", async () => {
  const send = await start({ seconds: 60, strength: 1500 }, "g1f3");
  await send("move", { move: "f3g1" });
  const { due } = await send("wait");
  assert.equal(due, durationMs(mock.searches[1].reply.thinkTime));
  assert.equal((await send("wait", { elapsed: due - 1 })).turn, "computer");
  assert.equal((await send("wait", { elapsed: 59_000 })).computer.clock, 60_000 - due);
  assert.equal(mock.searches.length, 2);
});

test("at full strength, each search gets the memory of the last", async () => {
  await start({ strength: "full" }, "g1f3", "f3g1");
  const [first, second] = mock.searches;
  assert.ok(first.reply.memory.length > 0);
  assert.deepEqual(second.request.memory, first.reply.memory);
});

test("a server that says nothing is given up on", async (context) => {
  const silent = createServer((socket) => socket.unref()).listen(0, "127.0.0.1");
  await once(silent, "listening");
  const { rules, close } = connectForPlay(`127.0.0.1:${silent.address().port}`, 50);
  context.after(() => [close(), silent.close()]);
  await assert.rejects(rules.getStatus({ game: {} }), { code: Code.DeadlineExceeded });
});

test("a server that comes back is found again", async (context) => {
  const matas = new URL(`http://${process.env.MATAS_ADDRESS}`);
  const relay = createServer((socket) =>
    socket.pipe(connect(matas.port, matas.hostname)).pipe(socket),
  );
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const { port } = relay.address();
  await once(relay.close(), "close");
  const { rules, close } = connectForPlay(`127.0.0.1:${port}`, PATIENCE_MS);
  context.after(() => [close(), relay.close()]);
  await assert.rejects(rules.getStatus({ game: {} }, { timeoutMs: 200 }));
  relay.listen(port, "127.0.0.1");
  assert.equal((await rules.getStatus({ game: {} })).status.fullmoveNumber, 1);
});

test("the one command serves the page", async (context) => {
  const options = [`--matas=${process.env.MATAS_ADDRESS}`, "--port=0"];
  const stdio = ["ignore", "pipe", "inherit"];
  const app = spawn(join(import.meta.dirname, "../run"), options, { stdio });
  context.after(() => app.kill());
  const { value: line } = await createInterface(app.stdout)[Symbol.asyncIterator]().next();
  const page = await fetch(line.replace("Play at ", ""));
  assert.match(await page.text(), /<title>Matas/);
});
