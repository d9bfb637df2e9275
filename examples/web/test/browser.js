// A page for each test: headless Chromium as a small phone, by touch, with the fakes of fakes.js.
// SCREENSHOTS names a folder for pictures; CHROMIUM names the browser.
/* global document, fakes, innerHeight, innerWidth */
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after, afterEach, beforeEach } from "node:test";
import { chromium } from "playwright-core";
import { installFakes } from "./fakes.js";
import { newGame, origin, PATIENCE_MS, playMoves } from "./support.js";

const UPRIGHT = { width: 375, height: 553 };
const SIDEWAYS = { width: 667, height: 331 };

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ??
    execSync("command -v chromium-headless-shell || command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
  timeout: PATIENCE_MS,
});
after(() => browser.close());

export let page;
let errors;

beforeEach(async () => {
  page = await browser.newPage({
    viewport: UPRIGHT,
    isMobile: true,
    hasTouch: true,
    locale: "en",
    timezoneId: "Europe/Vilnius",
    reducedMotion: "reduce",
  });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(installFakes);
  errors = [];
  page.on("pageerror", (error) => errors.push(error));
});

afterEach(async () => {
  await page.close();
  assert.deepEqual(errors, []);
});

/** Waits until the page has done all that it can without time passing. */
export const settle = () => page.evaluate(() => fakes.settle());
export const pass = (ms) => page.evaluate((ms) => fakes.pass(ms), ms);
export const sleep = (ms) => page.evaluate((ms) => fakes.sleep(ms), ms);
export const setHidden = (is) => page.evaluate((is) => fakes.setHidden(is), is).then(settle);
export const setFaults = (faults) => page.evaluate((faults) => (fakes.faults = faults), faults);

export async function visit(address) {
  await page.goto(origin + address);
  await settle();
}

export async function reload() {
  await page.reload();
  await settle();
}

/** Opens a new game in which the player has made `moves`, and the computer has answered. */
export async function openGame(settings, ...moves) {
  const id = await newGame(settings);
  if (moves.length > 0) await playMoves(id, ...moves);
  await page.goto(`${origin}/#${id}`);
  // Where only the fragment has changed, the page hears of it later.
  await page.waitForFunction((id) => localStorage.getItem("game")?.includes(id), id);
  await settle();
}

export const button = (name) => page.getByRole("button", { name, exact: true }).last();

export async function press(name) {
  await button(name).tap();
  await settle();
}

/** Presses a button that closes a dialog or changes the address, which the page hears of later. */
export async function pressUntil(name, text) {
  await button(name).tap();
  await page.locator(".notice:visible, #setup:visible", { hasText: text }).waitFor();
  await settle();
}

export async function tap(...squares) {
  for (const square of squares) {
    await page.locator(`rect[data-square=${square}]`).tap();
    await settle();
  }
}

/** Asserts on what an element says now; by default, the card that is showing. */
export async function sees(expected, selector = ".notice:visible") {
  const text = (await page.locator(selector).allInnerTexts()).join(" ").replace(/\s+/g, " ");
  if (typeof expected === "string") assert.equal(text, expected);
  else assert.match(text, expected);
}

export const seesClocks = (player, computer) => sees(`${computer} ${player}`, "time");
export const seesMoves = (moves) => sees(moves, "#moves button");

const attributes = (selector, name) =>
  page.locator(selector).evaluateAll((all, name) => all.map((it) => it.getAttribute(name)), name);

export const pieceOn = async (square) =>
  (await attributes(`#board .pieces [data-square=${square}]`, "data-piece"))[0];
export const marked = async (kind) =>
  (await attributes(`#board .markers g:has(> .${kind})`, "data-square")).sort();
export const arrows = (kind) => attributes(`#board .arrow-${kind}`, "data-arrow");

/** Gives the text of the file that `action` downloads. */
export async function downloaded(action = () => page.tap("#pgn")) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFile(await download.path(), "utf8");
}

/** Runs in the page. Names what is off the screen, cut off or covered. */
function findMisfits() {
  const parts = [...document.querySelectorAll("#board, .notice, .seat, button:not(#moves *)")]
    .filter((part) => part.checkVisibility() && !part.closest("dialog"))
    .map((part) => ({ part, box: part.getBoundingClientRect() }));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isMisfit = ({ part, box }) =>
    Math.min(box.top, box.left, innerHeight - box.bottom, innerWidth - box.right) < 0 ||
    Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth) > 1 ||
    (part.id === "board" && box.width < 240) ||
    parts.some((other) => other.part !== part && overlap(box, other.box));
  return parts.filter(isMisfit).map(({ part }) => part.id);
}

/** Asserts that all fits on the screen, with the phone held either way. */
export async function look(name) {
  for (const size of [SIDEWAYS, UPRIGHT]) {
    await page.setViewportSize(size);
    await page.waitForFunction(({ width }) => {
      const board = document.getElementById("board");
      const isResized = !board.clientWidth || board.firstChild.clientWidth === board.clientWidth;
      return innerWidth === width && isResized;
    }, size);
    await settle();
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${size.width}.png` });
    }
    assert.deepEqual(await page.evaluate(findMisfits), [], `${name} at a width of ${size.width}`);
  }
}
