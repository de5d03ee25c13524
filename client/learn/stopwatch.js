/** After this long with no press, the learner has walked away. */
const IDLE_MS = 60_000;

/** Time spent practising. It stops while the tab is hidden, and while nobody is there. */
export class Stopwatch {
  #ms = 0;
  #readAt = performance.now();
  #runsUntil = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const wind = () => {
      this.#catchUp();
      this.#runsUntil = document.hidden ? 0 : this.#readAt + IDLE_MS;
    };
    for (const type of ["click", "keydown", "visibilitychange"])
      document.addEventListener(type, wind, { capture: true, signal });
    wind();
  }

  #catchUp() {
    const now = performance.now();
    this.#ms += Math.max(Math.min(now, this.#runsUntil) - this.#readAt, 0);
    this.#readAt = now;
  }

  /** In whole tenths, as the record keeps them. */
  get seconds() {
    this.#catchUp();
    return Math.round(this.#ms / 100) / 10;
  }
}
