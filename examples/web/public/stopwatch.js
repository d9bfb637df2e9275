// A page that has not run for this long was asleep, and nobody could move in it.
const SLEEP_MS = 2000;

/** Measures a turn in whole milliseconds. It must be read more often than every SLEEP_MS. */
export class Stopwatch {
  #elapsed = 0;
  #readAt = performance.now();
  #isRunning = false;

  read() {
    const now = performance.now();
    if (this.#isRunning && now - this.#readAt < SLEEP_MS) this.#elapsed += now - this.#readAt;
    this.#readAt = now;
    return Math.floor(this.#elapsed);
  }

  /** @param {number} elapsed */
  set(elapsed) {
    this.read();
    this.#elapsed = elapsed;
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.read();
    this.#isRunning = isRunning;
  }
}
