import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Clock } from "../clock.js";
import { newGame, PROMOTION_MATES, send } from "./support.js";

test("the clock charges the side to move, adds the increment and flags at zero", () => {
  let now = 0;
  const clock = new Clock(1000, 100, () => now);
  now = 5000;
  clock.press("COLOR_BLACK");
  now += 300;
  clock.press("COLOR_WHITE");
  now += 999;
  assert.deepEqual(clock.read().left, { COLOR_WHITE: 1, COLOR_BLACK: 800 });
  assert.equal(clock.flagged(), undefined);
  now += 50;
  assert.equal(clock.flagged(), "COLOR_WHITE");
});

test("bad settings are refused by name", async () => {
  const cases = { player: "red", level: 21, seconds: -1, increment: 0.5, fen: "8/8" };
  for (const [field, value] of Object.entries(cases)) {
    const reply = await send("/games", { player: "COLOR_WHITE", level: 1, [field]: value });
    assert.equal(reply.code, field === "fen" ? 422 : 400);
    assert.match(reply.body.message, new RegExp(`${field}:`));
  }
  assert.equal((await send("/games/none")).code, 404);
  assert.match((await send("/games/%E0")).body.message, /decode/);
});

test("of two copies of a move, one is played", async () => {
  const game = `/games/${await newGame()}`;
  const replies = await Promise.all([1, 2].map(() => send(`${game}/move`, { move: "e2e4" })));
  assert.deepEqual(replies.map(({ code }) => code).sort(), [200, 422]);
  assert.equal((await send(game)).body.plies.length, 2);
});

test("a mate can be taken back, and a resignation cannot", async () => {
  const game = `/games/${await newGame({ fen: PROMOTION_MATES })}`;
  assert.equal((await send(`${game}/undo`, {})).code, 409);
  assert.ok((await send(`${game}/move`, { move: "e7e8q" })).body.outcome);
  assert.equal((await send(`${game}/undo`, {})).body.status.fen, PROMOTION_MATES);
  await send(`${game}/move`, { move: "b6c6" });
  await send(`${game}/resign`, {});
  assert.equal((await send(`${game}/hint`)).code, 409);
  assert.equal((await send(`${game}/undo`, {})).code, 409);
});

test("a move after the flag has fallen is not played, and a bare king cannot win on time", async () => {
  const fen = "7r/8/5k2/8/8/8/8/K7 w - - 0 1";
  const game = `/games/${await newGame({ player: "COLOR_BLACK", seconds: 1, fen })}`;
  await send(game);
  await setTimeout(1100);
  const { plies, outcome } = (await send(`${game}/move`, { move: "h8h7" })).body;
  assert.equal(plies.length, 1);
  assert.equal(outcome.termination, "TERMINATION_FLAG_FALL");
  assert.equal(outcome.result, "GAME_RESULT_DRAW");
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
