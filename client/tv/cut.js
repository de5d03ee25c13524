// A cut, on one screen: who went through, who is out, and who came back.

import { isFinalStage } from "../live/queries.js";
import { el, fill, find } from "../shared/dom.js";
import { nameTag } from "../shared/name-tag.js";
import { amount } from "../shared/words.js";
import { say } from "../words/say.js";
import { shrinkToFit } from "./device/measure.js";

/** It stays the shorter time even if the next round is dealt at once. */
const SHORTEST_MS = 4000;
const LONGEST_MS = 10_000;
const MOST_NAMED = { through: 20, out: 15, back: 4 };

/** @param {keyof typeof MOST_NAMED} fate @param {string} heading @param {TableEvent} cut */
function group(fate, heading, { closing = [] }) {
  const all = closing.filter(({ cut }) => cut === fate);
  const named = all.slice(0, MOST_NAMED[fate]);
  const more = all.length - named.length;
  const list = el(
    "ul",
    "",
    ...named.map(({ player, chips }) =>
      el("li", "", nameTag(player), el("span", "", amount(chips))),
    ),
    more > 0 && el("li", "", say("and-more", { count: more })),
  );
  return all.length > 0 && el("div", fate, el("h2", "", heading), list);
}

export class Cut {
  #element = find("#cut");
  /** @type {"fresh" | "read" | "gone"} */
  #state = "gone";
  /** @type {number[]} */
  #timers = [];

  /** @param {() => void} changed asks for a new look at `covers` */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {TableEvent} cut @param {Table} table in its new stage */
  announce(cut, table) {
    const final = isFinalStage(table);
    const number = table.evening.stage?.number;
    fill(
      this.#element,
      group("through", final ? say("tv-to-final") : say("tv-to-stage", { number }), cut),
      group("out", final ? say("tv-out") : say("tv-out-for-now"), cut),
      group("back", say("tv-back"), cut),
    );
    this.#state = "fresh";
    this.#timers.forEach(clearTimeout);
    this.#timers = [this.#become("read", SHORTEST_MS), this.#become("gone", LONGEST_MS)];
  }

  /** Whether it takes the place of the round. @param {ShownStep} step */
  covers({ shown: { phase, evening } }) {
    if (!evening.started || (this.#state === "read" && phase !== "waiting")) this.#state = "gone";
    return this.#state !== "gone";
  }

  /** Once it is in sight. */
  fit() {
    for (const list of this.#element.querySelectorAll("ul")) shrinkToFit(list);
  }

  /** @param {"read" | "gone"} state @param {number} ms */
  #become(state, ms) {
    return setTimeout(() => {
      if (this.#state !== "gone") this.#state = state;
      this.changed();
    }, ms);
  }
}
