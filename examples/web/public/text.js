// The page's own words. Sentences about chess come from Matas. The Lithuanian is model-written.
const en = {
  otherLanguage: "Lietuviškai",
  newGame: "New game",
  welcome: "Play the computer",
  yourPieces: "Your pieces",
  COLOR_WHITE: "White",
  COLOR_BLACK: "Black",
  level: "Level {level}: {name}",
  levelNames: "just starting|learning|confident|strong|very strong",
  clock: "Time for each player",
  noClock: "No clock",
  play: "Play",
  backToGame: "Back to the game",
  you: "You",
  computer: "Computer, level {level}",
  yourMove: "Your move",
  howToMove: "Tap a piece to see where it can go.",
  computerPlayed: "The computer played {move}.",
  check: "Check!",
  protectKing: "Your king is attacked. Make it safe.",
  thinking: "The computer is thinking…",
  illegal: "That move is not allowed",
  gameOver: "The game is over",
  offline: "No answer from the server",
  tryAgain: "Check your connection and try again.",
  hint: "Hint",
  tryMove: "Try {move}",
  undo: "Take back",
  resign: "Resign",
  reallyResign: "Give up this game?",
  keepPlaying: "Keep playing",
  download: "Download the game as PGN",
  promoteTo: "What will your pawn become?",
  ROLE_QUEEN: "Queen",
  ROLE_ROOK: "Rook",
  ROLE_BISHOP: "Bishop",
  ROLE_KNIGHT: "Knight",
  cancel: "Cancel",
  review: "Review the game",
  reviewing: "Looking at move {done} of {all}…",
  summary: "Your accuracy: {accuracy}% · mistakes: {mistakes} · blunders: {blunders}",
  graph: "Who was winning, move by move. The more white, the better for White.",
  previousMove: "Previous move",
  nextMove: "Next move",
  better: "{move} was better.",
  punished: "It allows {move}.",
  chances: "Your chances: {percent}%.",
  JUDGEMENT_BEST: "the best move",
  JUDGEMENT_GOOD: "a good move",
  JUDGEMENT_INACCURACY: "an inaccuracy",
  JUDGEMENT_MISTAKE: "a mistake",
  JUDGEMENT_BLUNDER: "a blunder",
};

/** @type {typeof en} */
const lt = {
  otherLanguage: "English",
  newGame: "Nauja partija",
  welcome: "Žaiskite su kompiuteriu",
  yourPieces: "Jūsų figūros",
  COLOR_WHITE: "Baltieji",
  COLOR_BLACK: "Juodieji",
  level: "{level} lygis: {name}",
  levelNames: "pirmieji žingsniai|besimokantis|patyręs|stiprus|labai stiprus",
  clock: "Laikas kiekvienam žaidėjui",
  noClock: "Be laiko",
  play: "Žaisti",
  backToGame: "Grįžti į partiją",
  you: "Jūs",
  computer: "Kompiuteris, {level} lygis",
  yourMove: "Jūsų ėjimas",
  howToMove: "Palieskite figūrą ir pamatysite, kur ji gali eiti.",
  computerPlayed: "Kompiuteris paėjo {move}.",
  check: "Šachas!",
  protectKing: "Jūsų karalius puolamas. Apginkite jį.",
  thinking: "Kompiuteris galvoja…",
  illegal: "Taip eiti negalima",
  gameOver: "Partija baigta",
  offline: "Serveris neatsako",
  tryAgain: "Patikrinkite ryšį ir bandykite dar kartą.",
  hint: "Patarimas",
  tryMove: "Pabandykite {move}",
  undo: "Grąžinti",
  resign: "Pasiduoti",
  reallyResign: "Ar tikrai pasiduodate?",
  keepPlaying: "Žaisti toliau",
  download: "Atsisiųsti partiją PGN formatu",
  promoteTo: "Kuo virs jūsų pėstininkas?",
  ROLE_QUEEN: "Valdovė",
  ROLE_ROOK: "Bokštas",
  ROLE_BISHOP: "Rikis",
  ROLE_KNIGHT: "Žirgas",
  cancel: "Atšaukti",
  review: "Partijos apžvalga",
  reviewing: "Nagrinėjamas ėjimas {done} iš {all}…",
  summary: "Jūsų tikslumas: {accuracy} % · klaidų: {mistakes} · šiurkščių: {blunders}",
  graph: "Kas pirmavo po kiekvieno ėjimo. Kuo daugiau baltos spalvos, tuo geriau baltiesiems.",
  previousMove: "Ankstesnis ėjimas",
  nextMove: "Kitas ėjimas",
  better: "Geriau buvo {move}.",
  punished: "Į jį galima atsakyti {move}.",
  chances: "Jūsų galimybės: {percent} %.",
  JUDGEMENT_BEST: "geriausias ėjimas",
  JUDGEMENT_GOOD: "geras ėjimas",
  JUDGEMENT_INACCURACY: "netikslumas",
  JUDGEMENT_MISTAKE: "klaida",
  JUDGEMENT_BLUNDER: "šiurkšti klaida",
};

const preferred = localStorage.getItem("language") ?? navigator.language;
export let language = /^lt\b/.test(preferred) ? "lt" : "en";

export function switchLanguage() {
  language = language === "en" ? "lt" : "en";
  localStorage.setItem("language", language);
  translatePage();
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} slots
 */
export function say(name, slots = {}) {
  /** @type {Record<string, string | undefined>} */
  const words = language === "lt" ? lt : en;
  return (words[name] ?? "").replace(/{(\w+)}/g, (_, slot) => String(slots[slot]));
}

/** @param {{ san: string, localizedSan: string }} move */
export function moveName(move) {
  return move.localizedSan || move.san;
}

export function translatePage() {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(node.getAttribute("data-text") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = say(node.getAttribute("data-label") ?? "");
  }
}
