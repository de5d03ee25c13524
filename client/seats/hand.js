import { drawCard } from "../shared/card.js";
import { el, redraw } from "../shared/dom.js";
import { amount, isSoft } from "../shared/words.js";
import { readOutAround } from "../words/on-page.js";
import { say } from "../words/say.js";
import { emsOf } from "../words/width.js";
import { drawBet } from "./chips.js";

/** @type {Record<string, string>} */
const SIGNS = { win: "✓", lose: "✕", bust: "✕", push: "=" };
const EMS_IN_A_TIGHT_SPOT = 3.1;

/** @param {string} outcome */
function drawOutcome(outcome) {
  const word = say(`outcome-${outcome}`);
  const badge = el("span", "outcome", el("span", "", word));
  if (SIGNS[outcome] && emsOf(word) > EMS_IN_A_TIGHT_SPOT) badge.dataset.sign = SIGNS[outcome];
  return badge;
}

/** A soft 17 reads 7/17, and is spoken "soft 17". @param {number} total @param {boolean} soft */
const drawTotal = (total, soft) =>
  el(
    "span",
    "total",
    soft && el("small", { ariaHidden: "true" }, `${amount(total - 10)}/`),
    ...(soft ? readOutAround("soft-total", "total", amount(total)) : [amount(total)]),
  );

/** For seats.css to lay them out. @param {HTMLElement} place of the hands @param {number} count */
export function noteCount({ classList }, count) {
  classList.toggle("two-or-more", count >= 2);
  classList.toggle("three-or-more", count >= 3);
}

/** A fan of cards with its total, bet and outcome. Cards already on the felt stay in place. */
export class HandView {
  fan = el("div", "fan");
  #marks = el("div", "marks");
  element = el("div", "hand", el("div", "spread", this.fan, this.#marks));

  /** @param {Hand} hand */
  show(hand, inPlay = false) {
    const { cards, total, name, bet, outcome } = hand;
    cards.forEach((code, position) => {
      const present = this.fan.children[position];
      if (!present) this.fan.append(drawCard(code));
      else if (present.getAttribute("data-card") !== (code ?? ""))
        present.replaceWith(drawCard(code));
    });
    while (this.fan.children.length > cards.length) this.fan.lastChild?.remove();
    this.element.style.setProperty("--covered", `${Math.max(0, cards.length - 1)}`);

    this.element.ariaCurrent = inPlay ? "true" : null;
    this.element.dataset.outcome = outcome ?? "";
    this.#marks.classList.toggle("judged", !!(name || outcome));
    const soft = !outcome && !name && isSoft(hand);
    redraw(this.#marks, [total, soft, name, bet, outcome], () => [
      !!total && drawTotal(total, soft),
      !!bet && drawBet(bet),
      (name || outcome) &&
        el("span", "verdict", name && el("span", "ranking", name), outcome && drawOutcome(outcome)),
    ]);
  }
}
