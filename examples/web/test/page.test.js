// Plays the app by touch, in headless Chromium at a phone's size. Nothing here depends on which
// move the engine chooses. SCREENSHOTS names a folder for pictures; CHROMIUM names the browser.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after, afterEach, beforeEach, test } from "node:test";
import { chromium } from "playwright-core";
import { newGame, origin, PROMOTION_MATES } from "./support.js";

const PATIENCE_MS = 120_000; // No test is timed: this only turns a hang into a failure.
const PHONE = { width: 390, height: 760 };

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ??
    execSync("command -v chromium-headless-shell || command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
  timeout: PATIENCE_MS,
});
after(() => browser.close());

let page, errors;

beforeEach(async () => {
  page = await browser.newPage({
    viewport: PHONE,
    isMobile: true,
    hasTouch: true,
    locale: "en",
    reducedMotion: "reduce",
  });
  page.setDefaultTimeout(PATIENCE_MS);
  errors = [];
  page.on("pageerror", (error) => errors.push(error));
});

afterEach(async () => {
  await page.close();
  assert.deepEqual(errors, []);
});

const press = (name) => page.getByRole("button", { name, exact: true }).last().tap();
const sees = (hasText, id = "message") => page.locator(`#${id}`, { hasText }).waitFor();
const marked = (kind) =>
  page
    .locator(`#board .${kind}`)
    .evaluateAll((marks) => marks.map((mark) => mark.parentNode.dataset.square).sort());

async function tap(...squares) {
  for (const square of squares) await page.locator(`rect[data-square=${square}]`).tap();
}

async function look(name) {
  assert.equal(await page.locator("html").evaluate((html) => html.scrollWidth), PHONE.width);
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  }
}

test("a game: targets, a refusal, the answer, a hint, a reload, a takeback and resigning", async () => {
  await page.goto(origin);
  await page.locator("#level").fill("3");
  await page.getByLabel("15 min").check();
  await look("setup");
  await press("Play");
  await sees("Your move");
  await sees("level 3", "computer");
  await sees("15:00", "player-clock");

  await tap("e2", "g1");
  assert.deepEqual(await marked("target"), ["f3", "h3"]);
  await look("targets");
  await tap("a1", "a3");
  await sees(/not allowed.*a2/);
  assert.ok((await marked("danger")).includes("a2"));
  await look("refusal");

  await tap("e2", "e4");
  await sees("The computer played");
  await press("Hint");
  await sees(/^Try /);
  assert.equal(await page.locator("#board .arrow-success").count(), 1);
  await look("hint");

  await page.reload();
  await sees("1. e4", "moves");
  await press("Take back");
  await page.locator("#moves:empty").waitFor({ state: "attached" });
  await press("Resign");
  await page.locator("dialog [value=resign]").tap();
  await sees(/resigned.*Black wins/);
});

test("in Lithuanian: promotion, checkmate, the review and the PGN", async () => {
  await page.goto(`${origin}/?fen=${encodeURIComponent(PROMOTION_MATES)}`);
  await press("Play");
  await sees("Your move");
  await press("Lietuviškai");
  await sees("Jūsų ėjimas");
  await tap("e7", "e8");
  await page.locator("#promotion").waitFor();
  await look("promotion");
  await press("Bokštas");
  await sees(/Partija baigta.*Matas/);
  await sees("1. e8=B#", "moves");

  await press("Partijos apžvalga");
  await sees("1. e8=B#: geriausias ėjimas");
  await sees("Jūsų tikslumas: 100 %", "summary");
  assert.equal(await page.locator("#graph polygon").evaluate(({ points }) => points.length), 4);
  await look("review");

  const [download] = await Promise.all([page.waitForEvent("download"), page.tap("#pgn")]);
  assert.match(await readFile(await download.path(), "utf8"), /"Player"[^]*1\. e8=R# 1-0/);
});

test("as Black: the board is turned, and the flag falls by itself", async () => {
  await page.goto(`${origin}/#${await newGame({ player: "COLOR_BLACK", seconds: 2 })}`);
  await sees(/time.*White wins/);
  await sees("0:00", "player-clock");
  const [a1, a8] = ["a1", "a8"].map((name) => page.locator(`rect[data-square=${name}]`));
  assert.ok((await a1.boundingBox()).y < (await a8.boundingBox()).y);
  await look("flag");
});

test("a game that the backend has forgotten leads to a new one", async () => {
  await page.goto(`${origin}/#forgotten`);
  await sees("Play the computer", "setup");
});
