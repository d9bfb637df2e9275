// Fair clocks, through takebacks, stalls, outages and sleep.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  downloaded,
  look,
  marked,
  openGame,
  page,
  pass,
  pieceOn,
  press,
  pressUntil,
  reload,
  sees,
  seesClocks,
  seesMoves,
  setFaults,
  setHidden,
  sleep,
  tap,
  visit,
} from "./browser.js";
import { mock, restartBackend, THINK_MS } from "./support.js";

const TIMEOUT_MS = 8000;
const RETRY_MS = 1000;

/** A game of one minute, with the player's clock just started. */
function openBullet() {
  mock.script = ["e7e5", "b8c6", "g8f6", "f8c5"];
  return openGame({ seconds: 60 }, "e2e4");
}

test("each side pays for its own time, and the flag falls by itself", async () => {
  await openBullet();
  for (const move of [
    ["g1", "f3"],
    ["b1", "c3"],
    ["f1", "c4"],
  ]) {
    await pass(3000);
    await tap(...move);
    await pass(THINK_MS);
  }
  await seesClocks("0:51", "0:57");
  await pass(50_000);
  await seesClocks("0:01", "0:57");
  await pass(1000);
  await sees(/You lost.*White ran out of time/);
  await seesClocks("0:00", "0:57");
  assert.match(await downloaded(), /"time forfeit"[^]*Nf3 {[^}]*%clk 0:00:57[^]*0-1/);
});

test("a takeback gains no time, and at the start no clock runs", async () => {
  mock.script = ["e7e5", "b8c6"];
  await openGame({ seconds: 900, increment: 10 });
  for (let round = 0; round < 2; ++round) {
    await tap("g1", "f3");
    await press("Take back");
  }
  await pass(5000);
  await seesClocks("15:00", "15:00");

  await tap("e2", "e4");
  await pass(THINK_MS + 4000);
  await tap("g1", "f3");
  await pass(THINK_MS);
  await seesClocks("15:16", "15:19");
  await press("Take back");
  await seesClocks("15:06", "15:10");
});

test("a reload gives back no time, and the form for a new game takes none", async () => {
  await openBullet();
  await pass(10_000);
  await reload();
  await seesClocks("0:50", "1:00");
  await pressUntil("New game", "Play the computer");
  await pass(100_000);
  await pressUntil("Back to the game", "Your move");
  await seesClocks("0:50", "1:00");
});

test("while Matas is down, on either side's turn, the clocks wait", async () => {
  await openBullet();
  await pass(58_000);
  mock.isDown = true;
  await pass(100_000);
  await sees(/No answer/);
  await seesClocks("0:02", "1:00");
  assert.ok(await button("Resign").isDisabled());
  await tap("g1");
  assert.deepEqual(await marked("selected"), []);
  await look("outage");

  mock.isDown = false;
  await pass(RETRY_MS);
  await tap("g1", "f3");
  mock.isDown = true;
  await pass(100_000);
  mock.isDown = false;
  await pass(RETRY_MS + THINK_MS);
  await sees(/Your move.*Nc6/);
  await sees("0:59", "#computer-clock");
});

for (const fault of ["fail", "stall", "loseReply"]) {
  test(`a move is sent again, played once and charged as made: ${fault}`, async () => {
    await openBullet();
    await pass(3000);
    await setFaults({ move: fault });
    await tap("g1", "f3");
    await pass(2000);
    await sees(fault === "fail" ? /No answer/ : /Sending your move/);
    await pass(100_000);
    await sees(/No answer/);
    assert.equal(await pieceOn("f3"), "wn");

    mock.script[1] = { move: { uci: "b8c6" }, thinkTime: { seconds: 12n } };
    await setFaults({});
    await pass(TIMEOUT_MS + RETRY_MS);
    await sees(/thinking/);
    await seesMoves("1. e4 e5 2. Nf3");
    await sees("0:57", "#player-clock");
    assert.ok(await button("Take back").isEnabled());
  });
}

test("a takeback whose reply is lost takes back one move", async () => {
  mock.script = ["e7e5", "b8c6"];
  await openGame({}, "e2e4", "g1f3");
  await setFaults({ undo: "loseReply" });
  await press("Take back");
  await setFaults({});
  await pass(TIMEOUT_MS + RETRY_MS);
  await seesMoves("1. e4 e5");
});

test("a reload and a download in an outage say so, and finish after it", async () => {
  await openBullet();
  mock.isDown = true;
  await reload();
  await sees(/No answer/);
  assert.equal(await page.locator("#board:visible, #tools:visible").count(), 0);
  mock.isDown = false;
  await pass(RETRY_MS);
  await seesMoves("1. e4 e5");

  mock.isDown = true;
  await press("Download the game as PGN");
  await sees(/No answer/);
  mock.isDown = false;
  assert.match(await downloaded(() => pass(RETRY_MS)), /"unterminated"[^]*e5[^]*\*/);
});

test("a new game that gets no answer says so, and can be tried again", async () => {
  await visit("/");
  await setFaults({ games: "stall" });
  await press("Play");
  await pass(TIMEOUT_MS);
  await sees(/No answer/);
  await setFaults({});
  await pressUntil("Play", "Your move");
});

test("sleep and a hidden page cost no time, and the computer answers on waking", async () => {
  await openBullet();
  await pass(5000);
  await sleep(600_000);
  await pass(1000);
  await seesClocks("0:54", "1:00");
  await setHidden(true);
  await pass(100_000);
  await setHidden(false);
  await seesClocks("0:54", "1:00");

  await tap("g1", "f3");
  await sleep(600_000);
  await pass(THINK_MS);
  await sees(/Your move.*Nc6/);
  await seesClocks("0:54", "0:59");
});

test("a game that the backend has lost says so, and Back still works", async () => {
  await visit("/");
  await openGame({});
  restartBackend();
  await tap("e2", "e4");
  await sees(/That game is gone/);
  assert.ok(await button("Back to the game").isHidden());
  await look("gone");
  await page.goBack();
  await page.locator("#message").waitFor({ state: "hidden" });
  assert.equal(new URL(page.url()).hash, "");
});
