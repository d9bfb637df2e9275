// The form for a new game, and the way back to the last one.
import { post, Refusal } from "./connection.js";
import { ask, element, enable, isShowing, showScreen, tell } from "./dom.js";
import { lastGame } from "./last_game.js";
import { say } from "./text.js";

// Each name reaches up to its rating.
const BANDS = /** @type {const} */ ([
  [800, "beginner"],
  [1300, "learner"],
  [1800, "club"],
  [2200, "strong"],
  [2500, "expert"],
]);

const form = /** @type {HTMLFormElement} */ (element("setup"));
const slider = /** @type {HTMLInputElement} */ (element("strength"));
/** @type {(() => unknown) | undefined} Fills the card above the form again. */
let notice;

/** @param {() => unknown} [why] Fills the card above the form. */
export function showSetup(why) {
  notice = why;
  showScreen("setup");
  element("message").hidden = true;
  element("back").hidden = !lastGame();
  retellSetup();
}

export function retellSetup() {
  nameStrength();
  notice?.();
}

/** The slider has one more notch at each end than there are ratings. */
function chosenStrength() {
  if (slider.value === slider.min) return "novice";
  return slider.value === slider.max ? "full" : slider.valueAsNumber;
}

function nameStrength() {
  const rating = chosenStrength();
  const [, band] = BANDS.find(([top]) => Number(rating) <= top) ?? BANDS[0];
  const name = typeof rating === "number" ? `${rating} · ${say(band)}` : say(rating);
  element("strength-name").textContent = say("opponent", { name });
  slider.ariaValueText = name;
}

/** The game starts from the position in the page's ?fen=, if there is one. */
function readForm() {
  const fields = new FormData(form);
  const [seconds, increment] = String(fields.get("clock")).split("+").map(Number);
  const today = new Date();
  const date = [today.getFullYear(), today.getMonth() + 1, today.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
  const fen = new URLSearchParams(location.search).get("fen") ?? "";
  const strength = chosenStrength();
  return { player: fields.get("player"), strength, seconds, increment, fen, date };
}

/** @param {ReturnType<typeof readForm>} settings */
async function start(settings) {
  enable("play", false);
  const reply = await post("games", settings).catch((error) => error);
  enable("play", true);
  if (!isShowing("setup")) return;
  if (!(reply instanceof Error)) {
    location.hash = reply.id;
  } else if (reply instanceof Refusal && reply.sentence) {
    history.replaceState(null, "", location.pathname);
    tell("warning", say("badPosition"), reply.sentence, say("usualStart"));
    notice = () => start(settings);
  } else {
    showSetup(() => tell("warning", say("offline"), say("tryAgain")));
  }
}

slider.oninput = nameStrength;
form.onsubmit = async (event) => {
  event.preventDefault();
  if (!lastGame()?.isRunning || (await ask("replacement"))) await start(readForm());
};
