// The course of a game: each action asks the backend, and the page draws the view that comes back.
import { ApiError, gameUrl, get, post } from "./api.js";
import { Board } from "./board.js";
import { ask, element, enable, tell } from "./dom.js";
import { showMoves, showSeats } from "./panels.js";
import { Review } from "./review.js";
import { createGame, nameLevel, showSetup } from "./setup.js";
import { moveName, say, switchLanguage, translatePage } from "./text.js";

/** @import { GetHintResponse__Output } from "../../node/gen/matas/v1/GetHintResponse.js" */
/** @import { Whole } from "../../node/matas.js" */
/** @import { View } from "../match.js" */

const ANSWER_PAUSE_MS = 600; // An instant answer is hard to follow.
const RETRY_MS = 3000;
const MAX_TIPS = 2;

const board = new Board((uci) => act(() => move(uci)));
/** @type {View | undefined} */
let view;
/** @type {Review | undefined} */
let review;
let actions = Promise.resolve();
let timer = 0;

/**
 * Runs `action` after all earlier ones, so that no reply overtakes another.
 * @param {() => Promise<void>} action
 */
function act(action) {
  actions = actions.then(action).catch(showFailure);
}

/** @param {unknown} error */
function showFailure(error) {
  if (error instanceof ApiError && error.status === 404) {
    location.hash = "";
  } else if (error instanceof ApiError && error.status < 500) {
    tell("warning", error.message);
  } else {
    console.error(error);
    tell("warning", say("offline"), say("tryAgain"));
    refreshAfter(RETRY_MS);
  }
}

/** @param {number} delay */
function refreshAfter(delay) {
  clearTimeout(timer);
  timer = window.setTimeout(() => act(refresh), delay);
}

async function refresh() {
  if (location.hash) await show(await get(gameUrl()));
}

/** @param {View} next */
async function show(next) {
  view = next;
  const { player, plies, status, turn, outcome } = view;
  const last = plies.at(-1);
  clearTimeout(timer);
  review?.close();
  await board.face(player);
  board.show(status.fen, last?.move);
  board.mark("check", status.inCheck ? [status.checkedKingSquare] : []);
  board.legalMoves = view.legalMoves;
  showSeats(view, () => act(refresh));
  showMoves(plies, plies.length - 1);
  showButtons(view);

  const played = last ? say("computerPlayed", { move: moveName(last.move) }) : "";
  if (outcome) tell("", say("gameOver"), outcome.message);
  else if (turn !== player) tell("", say("thinking"));
  else if (status.inCheck) tell("warning", say("check"), played, say("protectKing"));
  else tell("", say("yourMove"), played, plies.length < 4 ? say("howToMove") : "");
  if (!element("setup").hidden) element("message").hidden = true;
  if (turn && turn !== player) refreshAfter(ANSWER_PAUSE_MS);
}

/** @param {View} view */
function showButtons({ player, plies, turn, canUndo }) {
  element("hint").hidden = element("resign").hidden = !turn;
  element("start-review").hidden = !!turn || plies.length === 0;
  enable("hint", turn === player);
  enable("undo", canUndo);
  element("pgn").setAttribute("href", gameUrl("/pgn"));
}

/** @param {string} uci */
async function move(uci) {
  board.legalMoves = [];
  try {
    await show(await post(gameUrl("/move"), { move: uci }));
  } catch (error) {
    const rejection = error instanceof ApiError ? error.rejection : undefined;
    if (!rejection) throw error;
    board.legalMoves = view?.legalMoves ?? [];
    // A listed move is refused only if the game has gone on in another tab.
    if (board.legalMoves.some((listed) => listed.uci === uci)) return refresh();
    if (rejection.reason === "REJECTION_REASON_PROMOTION_REQUIRED") {
      board.askPromotion().then((letter) => letter && act(() => move(uci + letter)));
    } else {
      board.mark("fault", rejection.squares);
      tell("warning", say("illegal"), rejection.message);
    }
  }
}

async function hint() {
  if (!view || view.turn !== view.player) return;
  tell("hint", say("thinking"));
  /** @type {Whole<GetHintResponse__Output>} */
  const { move, tips } = await get(gameUrl("/hint"));
  board.point("success", move);
  board.mark("advice", tips[0]?.squares ?? []);
  const sentences = tips.slice(0, MAX_TIPS).map((tip) => tip.message);
  tell("hint", say("tryMove", { move: moveName(move) }), ...sentences);
}

function startReview() {
  if (!view) return;
  review = new Review(board, view);
  review.open().catch(showFailure);
}

function openGame() {
  showSetup(!location.hash);
  act(refresh);
}

element("hint").onclick = () => act(hint);
element("undo").onclick = () => act(async () => show(await post(gameUrl("/undo"))));
element("resign").onclick = async () => {
  if (await ask("resignation")) act(async () => show(await post(gameUrl("/resign"))));
};
element("start-review").onclick = startReview;
element("new-game").onclick = () => showSetup(true);
element("back").onclick = openGame;
element("level").oninput = nameLevel;
element("setup").onsubmit = (event) => {
  event.preventDefault();
  act(async () => void (location.hash = await createGame()));
};
element("language").onclick = () => {
  const wasReviewing = !element("review").hidden && element("setup").hidden;
  switchLanguage();
  nameLevel();
  act(() => refresh().then(wasReviewing ? startReview : undefined));
};
addEventListener("hashchange", openGame);

translatePage();
nameLevel();
openGame();
