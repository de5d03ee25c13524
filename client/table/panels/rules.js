import { describeDeck } from "../../fairness/deck.js";
import { el } from "../../shared/dom.js";
import { openSheet } from "../../shared/sheet.js";

/** The table's rules in words, and which of them the host changed last. */
export class RulesSheet {
  /** @type {RulesText | undefined} */
  #rules;
  /** @type {string[]} */
  #changed = [];

  /** Gives a sentence about what changed, if anything did. @param {RulesText} rules */
  hear(rules) {
    const before = this.#rules;
    this.#rules = rules;
    const changed = rules.sections
      .filter(({ text }) => before && !before.sections.some((old) => old.text === text))
      .map(({ heading }) => heading);
    if (!before || !changed.length) return;
    this.#changed = changed;
    const [was, is] = [before, rules].map(({ title }) => title.split(",")[0]);
    if (was !== is) return `The game is now ${is}.`;
    const topics = changed.length > 3 ? "" : ` on ${changed.join(", ").toLowerCase()}`;
    return `The host changed the rules${topics}. See Rules.`;
  }

  /** @param {HTMLElement | false} chart of the strategy, if the coach is on */
  open(chart) {
    if (!this.#rules) return;
    const prose = this.#rules.sections.flatMap(({ heading, text }) => [
      el("h3", "", heading, this.#changed.includes(heading) && el("small", "", " (changed)")),
      el("p", "", text),
    ]);
    const deck = describeDeck(this.#rules.dealing);
    if (deck) prose.push(el("h3", "", "The deck"), el("p", "", deck));
    openSheet(this.#rules.title, el("div", "prose", ...prose), chart);
  }
}
