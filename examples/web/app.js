// The HTTP side of the backend: the page's files, and a JSON API over the games in memory.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import express from "express";
import { Code, MatasError, MoveRejectionSchema } from "matas-client";
import { forPage } from "./matas.js";
import { Match } from "./match.js";
import {
  readInteger,
  readSettings,
  readString,
  readStrings,
  readText,
  Refusal,
} from "./requests.js";

/** @import { Matas } from "matas-client" */
/** @import { Body, Text } from "./requests.js" */

const MAX_GAMES = 1000;
const CALLERS_FAULTS = [Code.InvalidArgument, Code.FailedPrecondition];

/**
 * What the page may ask of a game. Any of it is safe to send twice: a request that depends on the
 * position names the `version` that it was meant for, and is refused once the game has moved on.
 * @type {Record<string, (match: Match, body: Body, text: Text) => Promise<object>>}
 */
const ACTIONS = {
  look: (match, _body, text) => match.look(text),
  wait: (match, body, text) => match.wait(version(body), readInteger(body, "elapsed"), text),
  move: (match, body, text) =>
    match.move(version(body), readString(body, "move"), readInteger(body, "elapsed"), text),
  undo: (match, body, text) => match.undo(version(body), text),
  draw: (match, body, text) => match.offerDraw(version(body), text),
  resign: (match, _body, text) => match.resign(text),
  hint: (match, body, text) => match.hint(version(body), text),
  review: (match, body, text) => match.review(version(body), readInteger(body, "from"), text),
  variation: (match, body, text) =>
    match.variation(version(body), readInteger(body, "ply"), readStrings(body, "moves"), text),
  pgn: (match, _body, text) => match.pgn(text),
};

/** @param {Body} body */
const version = (body) => readInteger(body, "version");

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

  app.post("/games", async ({ body = {}, query }, response) => {
    const id = randomUUID();
    matches.set(id, await Match.start(matas, readSettings(body), readText(query)));
    if (matches.size > MAX_GAMES) matches.delete(matches.keys().next().value ?? "");
    response.status(201).json({ id });
  });

  for (const [name, action] of Object.entries(ACTIONS)) {
    app.post(`/games/:id/${name}`, async ({ params, body = {}, query }, response) => {
      response.json(await action(find(params.id), body, readText(query)));
    });
  }

  app.use(sendError);
  return app;
}

/**
 * Of an error's texts, only `sentence` is in the player's language.
 * @type {express.ErrorRequestHandler}
 */
function sendError(error, _request, response, next) {
  const { message } = error;
  if (error instanceof MatasError && CALLERS_FAULTS.includes(error.code)) {
    const rejection = error.rejection && forPage(MoveRejectionSchema, error.rejection);
    response.status(422).json({ message, sentence: error.localizedMessage, rejection });
  } else if (error instanceof MatasError) {
    console.error(`Matas did not answer: ${message}`);
    response.status(503).json({ message: "Matas did not answer." });
  } else if (error.status >= 400 && error.status < 500) {
    response.status(error.status).json({ message });
  } else {
    return next(error);
  }
}
