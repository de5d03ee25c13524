import { clocks, serverTime } from "../live/server-time.js";
import { el, write } from "../shared/dom.js";

const URGENT_SECONDS = 5;
const MOST_IN_TWO_DIGITS = 99;

/** A ring that drains, around the seconds that are left. */
export class Clock {
  #digits = el("span", "");
  element = el("span", { className: "clock", role: "timer", hidden: true }, this.#digits);
  #timer = 0;

  /** @param {number | null | undefined} deadline @param {number | null} seconds of a full ring */
  run(deadline, seconds) {
    clearTimeout(this.#timer);
    this.element.hidden = !deadline || clocks.stopped;
    if (!deadline) return;
    const left = Math.max(0, deadline - serverTime());
    write(this.#digits, `${Math.ceil(left)}`);
    this.element.style.setProperty("--left", `${left / (seconds ?? left)}turn`);
    this.element.classList.toggle("urgent", left <= URGENT_SECONDS);
    this.element.classList.toggle("long", left > MOST_IN_TWO_DIGITS);
    this.#timer = setTimeout(() => this.run(deadline, seconds), 250);
  }
}
