/** @typedef {"COLOR_WHITE" | "COLOR_BLACK"} Side */

/** A chess clock with an increment. Times are in milliseconds. It starts stopped. */
export class Clock {
  /** @type {Side | undefined} */
  running;
  #left;
  #since = 0;
  #now;

  /**
   * @param {number} time
   * @param {number} increment
   */
  constructor(time, increment, now = () => performance.now()) {
    this.increment = increment;
    this.#left = { COLOR_WHITE: time, COLOR_BLACK: time };
    this.#now = now;
  }

  /** @param {Side} side */
  left(side) {
    return Math.max(0, this.#left[side] - (side === this.running ? this.#now() - this.#since : 0));
  }

  /** The side whose time has run out, if any. */
  flagged() {
    return this.running && this.left(this.running) === 0 ? this.running : undefined;
  }

  /** @param {Side} [side] Whose time runs from now on; nobody's if left out. */
  run(side) {
    if (this.running) this.#left[this.running] = this.left(this.running);
    this.running = side;
    this.#since = this.#now();
  }

  /** @param {Side} [next] Whose time runs after the move; nobody's if it ended the game. */
  press(next) {
    const mover = this.running;
    this.run(next);
    if (mover) this.#left[mover] += this.increment;
  }

  read() {
    const left = { COLOR_WHITE: this.left("COLOR_WHITE"), COLOR_BLACK: this.left("COLOR_BLACK") };
    return { left, running: this.running };
  }
}
