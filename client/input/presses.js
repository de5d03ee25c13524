// A press answers the question that was on the screen when the finger came down, or nothing.

import { DOUBLE_TAP_MS } from "../shared/double-tap.js";

/** Whoever ran out of time may still be reaching for the button that was there. */
export const AFTER_TIME_OUT_MS = 1200;

export class Presses {
  #question = "";
  #pauses = 0;
  /** What could be answered when a finger came down: `null` for nothing.
   * @type {string | null | undefined} */
  #touched;

  /** @param {HTMLElement} area @param {() => void} changed called when a pause ends */
  constructor(area, changed) {
    this.changed = changed;
    area.addEventListener("pointerdown", () => {
      this.#touched = this.open ? this.#question : null;
    });
    area.addEventListener("click", () => {
      this.#touched = undefined;
    });
  }

  get open() {
    return !this.#pauses;
  }

  /** A new question takes no press until it has been in sight for a moment.
   * @param {string} question any text that differs from that of the others */
  ask(question) {
    if (question !== this.#question) this.#pause(DOUBLE_TAP_MS);
    this.#question = question;
  }

  noteTimeOut() {
    this.#pause(AFTER_TIME_OUT_MS);
  }

  /** A click with no `detail` comes from the keyboard. @param {MouseEvent} click */
  accepts({ detail }) {
    return (
      this.open && (!detail || this.#touched === undefined || this.#touched === this.#question)
    );
  }

  /** Takes no other press until this one has had its answer. @param {Promise<unknown>} answer */
  awaitAnswer(answer) {
    this.#pause(DOUBLE_TAP_MS, answer);
    this.changed();
  }

  /** @param {number} least in ms @param {Promise<unknown>} [answer] */
  async #pause(least, answer) {
    this.#pauses++;
    await Promise.allSettled([new Promise((passed) => setTimeout(passed, least)), answer]);
    this.#pauses--;
    this.changed();
  }
}
