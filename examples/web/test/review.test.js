import assert from "node:assert/strict";
import { test } from "node:test";
import {
  arrows,
  button,
  downloaded,
  look,
  page,
  pass,
  pieceOn,
  press,
  sees,
  tap,
  visit,
} from "./browser.js";
import { mock, newGame, playMoves, post } from "./support.js";

const MATE_IN_TWO = "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 30";

async function openLostGame(settings, ...moves) {
  const id = await newGame(settings);
  await playMoves(id, ...moves);
  await post(`/games/${id}/resign`);
  await visit(`/#${id}`);
}

/** Black allows a mate in one, and White misses it and loses the queen. */
function openMissedMate() {
  mock.script = ["e7e5", "b8c6", "g8f6", "f6h5"];
  return openLostGame({ seconds: 300 }, "e2e4", "f1c4", "d1h5", "a2a3");
}

test("the review: its summary, key moments, arrows, start and languages", async () => {
  await openMissedMate();
  await press("Review the game");
  await sees(/Your accuracy: \d+% Blunders: 1 /);
  await look("summary");

  await press("Key moment");
  await sees(/^The computer played 3… Nf6 To the computer: “A blunder/);
  await look("computers-blunder");
  await press("Key moment");
  await sees(/^You played 4\. a3 A blunder\. .*Qxf7# was better/);
  assert.equal(await pieceOn("a2"), "wp", "the better move stands on the position that had it");
  assert.deepEqual([await arrows("danger"), await arrows("success")], [["a2a3"], ["h5f7"]]);
  await press("Lietuviškai");
  await sees(/^Jūs paėjote 4\. a3 Šiurkšti klaida\. .*geriau buvo Vxf7#/);
  await look("own-blunder");
  await press("Kitas ėjimas");
  assert.equal(await pieceOn("a3"), "wp");
  assert.deepEqual([await arrows("danger"), await arrows("success")], [["f6h5"], []]);

  await page.locator("#moves button").first().dispatchEvent("click");
  await sees(/^Jūs paėjote 1\. e4/);
  await press("Ankstesnis ėjimas");
  assert.equal(await pieceOn("e2"), "wp");
  await sees(/Klaidų: [1-9] \(iš jų šiurkščių: 1\)/);
  await press("Užverti");
  await sees(/Jūs pralaimėjote/);
});

test("a review that is cut off is finished later, and the PGN has its comments", async () => {
  await openMissedMate();
  mock.reviewBreaksAt = 0;
  await press("Review the game");
  await sees(/No answer/);
  await pass(1000);
  await sees(/Your accuracy/);
  const pgn = (await downloaded()).replace(/\s+/g, " ");
  assert.match(pgn, /\[BlackElo "500"\]/);
  assert.match(pgn, /\[TimeControl "300"\]/);
  assert.match(pgn, /4\. a3 \$4 {[^}]*%clk 0:04:57/);
  assert.match(pgn, /A blunder.*\( ?4\. Qxf7#.* 0-1/);
});

test("a missed win is a puzzle", async () => {
  mock.script = ["h7h6"];
  await openLostGame({ fen: MATE_IN_TWO }, "h2h3");
  await press("Review the game");
  await press("Puzzles");
  await sees(/Puzzle 1 of 1/);
  await look("puzzle");
  await tap("e2", "e7");
  await sees(/Not that move/);
  assert.equal(await pieceOn("e2"), "wr");
  await tap("e2", "d3");
  await sees(/not allowed/);
  await press("Show the move");
  assert.deepEqual(await arrows("success"), ["e2e8"]);
  await tap("e2", "e8");
  await sees(/right.*Rxe8/);
  await press("Lietuviškai");
  await sees(/Teisingai.*Bxe8/);
  await tap("e1", "e8");
  await sees(/Išspręsta/);
  assert.ok(await button("Rodyti ėjimą").isDisabled());
  await press("Užverti");
  await sees(/Jūsų tikslumas/);
});
