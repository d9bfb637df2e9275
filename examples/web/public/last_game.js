// The game that this browser played last, so that the plain address can lead back to it.

/**
 * @param {string} id
 * @param {boolean} isRunning
 */
export function rememberGame(id, isRunning) {
  localStorage.setItem("game", JSON.stringify({ id, isRunning }));
}

/** @param {string} id */
export function forgetGame(id) {
  if (lastGame()?.id === id) localStorage.removeItem("game");
}

/** @returns {{ id: string, isRunning: boolean } | null} */
export function lastGame() {
  return JSON.parse(localStorage.getItem("game") ?? "null");
}
