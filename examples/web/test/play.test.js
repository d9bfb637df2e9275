import assert from "node:assert/strict";
import { test } from "node:test";
import {
  arrows,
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
  seesMoves,
  tap,
  visit,
} from "./browser.js";
import { mock, PROMOTION_MATES, THINK_MS } from "./support.js";

const CASTLING = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/RN2K2R w KQkq - 0 1";

test("a game: targets, a refusal, the answer, a hint, a reload, a takeback and resigning", async () => {
  await visit("/");
  await page.locator("#strength").fill("1200");
  await page.getByLabel("15 min").check();
  await look("setup");
  await pressUntil("Play", "Your move");
  await sees("Computer 1200", "#computer-name");

  await tap("e2", "g1");
  assert.deepEqual(await marked("target"), ["f3", "h3"]);
  await tap("a1", "a3");
  await sees(/not allowed.*a2/);
  assert.ok((await marked("danger")).includes("a2"));

  await tap("e2", "e4");
  await sees(/thinking/);
  await pass(15_000);
  await sees(/The computer played/);
  assert.equal(mock.searches[0].request.rating, 1200);
  await press("Hint");
  await sees(/^Try /);
  assert.equal((await arrows("success")).length, 1);
  await look("hint");

  await reload();
  await seesMoves(/^1\. e4 /);
  await press("Take back");
  await seesMoves("");
  await press("Resign");
  await pressUntil("Resign", "You lost");
  await sees(/resigned.*Black wins/);
});

test("the opening's name and the captured men", async () => {
  mock.script = ["d7d5", "d8d5", "d5a2", "a7a6"];
  await openGame({ seconds: 300 }, "e2e4", "e4d5", "b1c3", "a1a2");
  await sees(/Opening: Scandinavian/);
  const men = (seat) =>
    page
      .locator(`#${seat}-captured use`)
      .evaluateAll((icons) => icons.map((icon) => icon.getAttribute("href")));
  assert.deepEqual(await men("player"), ["#bq", "#bp"]);
  assert.deepEqual(await men("computer"), ["#wp", "#wp"]);
  await sees("+8", ".captured small");
  await look("captured");
});

test("a premove keeps its mark through a draw offer", async () => {
  mock.script = ["e7e5", "b8c6"];
  await openGame({});
  await tap("e2", "e4");
  await pass(THINK_MS);
  await seesMoves("1. e4 e5");
  await tap("g1", "f3", "f1", "c4");
  await press("Draw?");
  await sees(/offered a draw/);
  assert.deepEqual(await marked("premove"), ["c4", "f1"]);
});

test("a premove is played, cancelled by a tap, or explained", async () => {
  mock.script = ["d7d5", "d8d5", "d5e5"];
  await openGame({});
  await tap("e2", "e4", "e4", "d5");
  assert.deepEqual(await marked("premove"), ["d5", "e4"]);
  assert.equal(await pieceOn("e4"), "wp");
  await look("premove");
  await pass(THINK_MS);
  await seesMoves("1. e4 d5 2. exd5");

  await tap("a2", "a3", "h5", "b1");
  await pass(THINK_MS);
  await seesMoves("1. e4 d5 2. exd5 Qxd5");
  assert.deepEqual(await marked("target"), ["a3", "c3"], "the piece in hand stays there");

  await tap("c3", "a2", "a3");
  await pass(THINK_MS);
  await sees(/next move is not possible.*check/);
  await tap("f1", "e2");
  await seesMoves(/Qe5\+ 4\. Be2$/);
});

test("the king and then the rook castles, or says why not", async () => {
  await openGame({ fen: CASTLING });
  await tap("e1", "a1");
  await sees(/not allowed.*castle.*b1/i);
  await tap("h1", "e1");
  assert.deepEqual(await marked("selected"), ["e1"]);
  await tap("h1");
  await seesMoves("1. O-O");
  assert.deepEqual([await pieceOn("g1"), await pieceOn("f1")], ["wk", "wr"]);
});

test("the computer declines a draw, accepts one, and resigns", async () => {
  mock.script = ["e7e5", "b8c6", { move: { uci: "g8f6" }, acceptsDraw: true }];
  await openGame({}, "e2e4");
  await press("Draw?");
  await sees(/Make your move/);
  await look("draw");
  await tap("g1", "f3");
  await pass(THINK_MS);
  await sees(/declined.*Nc6/);
  await tap("b1", "c3");
  await press("Draw?");
  await pass(THINK_MS);
  await sees(/It is a draw.*agreed/);
  assert.deepEqual(
    mock.searches.map(({ request }) => request.drawOffered),
    [false, true, true],
  );

  mock.script = [{ move: { uci: "e7e5" }, resigns: true }];
  await openGame({});
  await tap("e2", "e4");
  await pass(THINK_MS);
  await sees(/You won.*Black resigned/);
  await seesMoves("1. e4");
});

test("a new game asks before it replaces one, and the plain address leads back", async () => {
  mock.script = ["e7e5"];
  await openGame({}, "e2e4");
  await visit("/");
  await look("return");
  await press("Play");
  await sees(/not finished/, "dialog[open]");
  await press("Cancel");
  await pressUntil("Back to the game", "Your move");
  await seesMoves("1. e4 e5");

  await pressUntil("New game", "Play the computer");
  await press("Play");
  await pressUntil("Start a new game", "Tap a piece");
  await seesMoves("");
});

test("switching language keeps a refusal and a hint", async () => {
  await openGame({ fen: CASTLING, seconds: 900 });
  await tap("a2", "a5");
  await press("Lietuviškai");
  await sees(/^Taip eiti negalima Pėstininkas/);
  await tap("a2", "d5");
  await look("refusal");
  await press("Patarimas");
  const arrow = await arrows("success");
  await press("English");
  await sees(/^Try /);
  assert.deepEqual(await arrows("success"), arrow);
});

test("in Lithuanian: a bad link, and a takeback too many", async () => {
  await visit("/?fen=8/8");
  await press("Play");
  await sees(/position cannot be played.*8 ranks/);
  await press("Lietuviškai");
  await sees(/^Nuorodos pozicija netinkama FEN užraše/);

  mock.script = ["e7e5"];
  await pressUntil("Žaisti", "Jūsų ėjimas");
  await tap("e2", "e4");
  await pass(THINK_MS);
  await button("Grąžinti").evaluate((undo) => [undo.click(), undo.click()]);
  await pass(0);
  await sees("Jūsų ėjimas Palieskite figūrą ir pamatysite, kur ji gali eiti.");
});

test("in Lithuanian: promotion, checkmate, and a PGN of the player's own date", async () => {
  await visit(`/?fen=${encodeURIComponent(PROMOTION_MATES)}`);
  await press("Lietuviškai");
  await pressUntil("Žaisti", "Jūsų ėjimas");
  await tap("e7", "e8");
  await look("promotion");
  await pressUntil("Bokštas", "Jūs laimėjote!");
  await seesMoves("1. e8=B#");
  await look("won");
  assert.match(await downloaded(), /\[Date "2026.02.01"\][^]*"normal"[^]*1\. e8=R#[^]*1-0/);
});

test("as Black the board is turned, and a list that starts with Black has its number", async () => {
  await openGame({ player: "COLOR_BLACK", fen: "4k3/4p3/8/8/8/8/4P3/4K3 b - - 0 12" });
  await tap("e7", "e5");
  await seesMoves("12… e5");
  const [a1, a8] = ["a1", "a8"].map((name) => page.locator(`rect[data-square=${name}]`));
  assert.ok((await a1.boundingBox()).y < (await a8.boundingBox()).y);
});
