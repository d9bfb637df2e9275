// Serves the app on a free port. Between it and the Matas at MATAS_ADDRESS stands `mock`.
import { once } from "node:events";
import { createServer } from "node:http";
import { after, beforeEach } from "node:test";
import { create, durationFromMs, FindBestMoveResponseSchema, MatasError } from "matas-client";
import { createApp } from "../app.js";
import { connectForPlay } from "../matas.js";

export const PATIENCE_MS = 120_000; // No test is timed: this only turns a hang into a failure.
export const THINK_MS = 1000;
export const PROMOTION_MATES = "k7/4P3/1K6/8/8/8/8/8 w - - 0 1";

/**
 * isDown: whether every call fails.
 * script: the computer's answers by its move's index, as UCI or as fields of the reply. Past the
 *   script's end, Matas answers.
 * searches: each FindBestMove's request and reply.
 * reviewBreaksAt: the next review fails in place of this item.
 */
export const mock = {};
beforeEach(() => {
  Object.assign(mock, { isDown: false, script: [], searches: [], reviewBreaksAt: undefined });
});

const real = connectForPlay(process.env.MATAS_ADDRESS, PATIENCE_MS);

function expectUp() {
  if (mock.isDown) throw new MatasError("The test has stopped it.");
}

async function findBestMove(request) {
  const answer = mock.script[Math.floor(request.game.moves.length / 2)];
  const fields = typeof answer === "string" ? { move: { uci: answer } } : answer;
  const reply = answer
    ? create(FindBestMoveResponseSchema, { thinkTime: durationFromMs(THINK_MS), ...fields })
    : await real.engine.findBestMove(request);
  mock.searches.push({ request, reply });
  return reply;
}

async function* reviewGame(...call) {
  expectUp();
  let index = 0;
  for await (const item of real.engine.reviewGame(...call)) {
    if (index++ === mock.reviewBreaksAt) {
      mock.reviewBreaksAt = undefined;
      throw new MatasError("The test has cut the stream.");
    }
    yield item;
  }
}

function stoppable(stub) {
  const guard = (method) => async (request) => (expectUp(), method(request));
  return Object.fromEntries(Object.entries(stub).map(([name, method]) => [name, guard(method)]));
}

const matas = {
  rules: stoppable(real.rules),
  engine: { ...stoppable({ findBestMove, getHint: real.engine.getHint }), reviewGame },
};

let app = createApp(matas);

export function restartBackend() {
  app = createApp(matas);
}

const server = createServer((request, response) => app(request, response)).listen(0, "127.0.0.1");
server.keepAliveTimeout = 0;
await once(server, "listening");
after(() => {
  server.close();
  server.closeAllConnections();
  real.close();
});

export const origin = `http://127.0.0.1:${server.address().port}`;

export async function post(path, body = {}) {
  const headers = { "content-type": "application/json", connection: "close" };
  const options = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(new URL(path, origin), options);
  return { code: response.status, body: await response.json() };
}

export const SETTINGS = {
  player: "COLOR_WHITE",
  strength: 500,
  seconds: 0,
  increment: 0,
  fen: "",
  date: "2026.01.31",
};

export async function newGame(settings) {
  return (await post("/games", { ...SETTINGS, ...settings })).body.id;
}

/** Plays the player's moves, a second each, and lets the computer answer. Gives the last view. */
export async function playMoves(id, ...moves) {
  let view = (await post(`/games/${id}/look`)).body;
  while (view.turn === "computer" || (view.turn && moves.length > 0)) {
    const [action, body] =
      view.turn === "computer"
        ? ["wait", { elapsed: PATIENCE_MS }]
        : ["move", { move: moves.shift(), elapsed: 1000 }];
    const reply = await post(`/games/${id}/${action}`, { version: view.version, ...body });
    if (reply.code !== 200) throw new Error(reply.body.message);
    view = reply.body;
  }
  return view;
}
