// Deadlines are counted from the server's time on a steady timer, never by the device's date.

import { el, write } from "../shared/dom.js";

const URGENT_SECONDS = 5;
let serverEpoch = 0;

/** @param {number} now */
export function setServerTime(now) {
  serverEpoch = now - performance.now() / 1000;
}

/** A ring that drains, around the seconds that are left. */
export class Clock {
  element = el("span", { className: "clock", role: "timer", hidden: true });
  #timer = 0;

  /** @param {number | null | undefined} deadline @param {number | null} seconds of a full ring */
  run(deadline, seconds) {
    clearTimeout(this.#timer);
    this.element.hidden = !deadline;
    if (!deadline) return;
    const left = Math.max(0, deadline - serverEpoch - performance.now() / 1000);
    write(this.element, `${Math.ceil(left)}`);
    this.element.style.setProperty("--left", `${left / (seconds ?? left)}turn`);
    this.element.classList.toggle("urgent", left <= URGENT_SECONDS);
    this.#timer = setTimeout(() => this.run(deadline, seconds), 250);
  }
}
