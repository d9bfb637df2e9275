// The HTTP side of the backend: the page's files, and a JSON API over the games in memory.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import grpc from "@grpc/grpc-js";
import express from "express";
import { rejectionIn } from "../node/matas.js";
import { Match } from "./match.js";
import { readSettings, readText, Refusal } from "./requests.js";

/** @import { Matas } from "./match.js" */

const MAX_GAMES = 10_000;
const CALLERS_FAULTS = [grpc.status.INVALID_ARGUMENT, grpc.status.FAILED_PRECONDITION];

/** @param {Matas} matas */
export function createApp(matas) {
  /** @type {Map<string, Match>} Least recently used first. */
  const matches = new Map();

  /** @param {string} id */
  function find(id) {
    const match = matches.get(id);
    if (!match) throw new Refusal(404, "There is no such game.");
    matches.delete(id);
    matches.set(id, match);
    return match;
  }

  const app = express();
  app.use(express.static(join(import.meta.dirname, "public")));
  app.use("/board", express.static(join(import.meta.dirname, "../node_modules/cm-chessboard")));
  app.use(express.json());

  app.post("/games", async ({ body }, response) => {
    const id = randomUUID();
    matches.set(id, await Match.start(matas, readSettings(body)));
    if (matches.size > MAX_GAMES) matches.delete(matches.keys().next().value ?? "");
    response.status(201).json({ id });
  });

  app.get("/games/:id", async ({ params, query }, response) => {
    response.json(await find(params.id).look(readText(query)));
  });

  app.post("/games/:id/move", async ({ params, query, body }, response) => {
    if (typeof body?.move !== "string") throw new Refusal(400, "move: must be text.");
    response.json(await find(params.id).move(body.move, readText(query)));
  });

  app.post("/games/:id/undo", async ({ params, query }, response) => {
    response.json(await find(params.id).undo(readText(query)));
  });

  app.post("/games/:id/resign", async ({ params, query }, response) => {
    response.json(await find(params.id).resign(readText(query)));
  });

  app.get("/games/:id/hint", async ({ params, query }, response) => {
    response.json(await find(params.id).hint(readText(query)));
  });

  app.get("/games/:id/pgn", async ({ params }, response) => {
    const pgn = await find(params.id).pgn();
    response.attachment("matas.pgn").type("application/x-chess-pgn").send(pgn);
  });

  // A line of JSON for each verdict, so that the page draws its graph as they come.
  app.get("/games/:id/review", async ({ params, query }, response) => {
    const review = find(params.id).review(readText(query));
    response.on("close", () => review.cancel()).type("application/x-ndjson");
    for await (const item of review) response.write(`${JSON.stringify(item)}\n`);
    response.end();
  });

  app.use(sendError);
  return app;
}

/** @type {express.ErrorRequestHandler} */
function sendError(error, _request, response, next) {
  if (response.destroyed) return;
  const isFromMatas = error.metadata instanceof grpc.Metadata;
  const isRefusal = error.status >= 400 && error.status < 500;
  if (response.headersSent || !(isFromMatas || isRefusal)) return next(error);
  if (!isFromMatas) {
    response.status(error.status).json({ message: error.message });
  } else if (CALLERS_FAULTS.includes(error.code)) {
    response.status(422).json({ message: error.details, rejection: rejectionIn(error) });
  } else {
    console.error(error.message);
    response.status(502).json({ message: "Matas did not answer." });
  }
}
