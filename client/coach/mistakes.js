// Mistakes from a review, which wait in this browser for the trainer to ask them.

import { button, write } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { say } from "../words/say.js";

const MISTAKES_KEPT = 20;

/**
 * @typedef {object} Mistake
 * @property {string} preset
 * @property {Table["rules"]} rules
 * @property {string[]} cards
 * @property {(string | null)[]} dealer the dealer's cards, the upcard first
 * @property {string} move the chart's
 */

/** @param {Mistake} mistake */
export function addToDrill(mistake) {
  const add = button(say("drill-add"), () => {
    const others = recall("mistakes", /** @type {Mistake[]} */ ([])).filter(
      (other) => JSON.stringify(other) !== JSON.stringify(mistake),
    );
    remember("mistakes", [...others, mistake].slice(-MISTAKES_KEPT));
    write(add, say("drill-added"));
  });
  return add;
}
