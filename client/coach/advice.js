// What the coach says, before a decision and after a round.

import { el } from "../shared/dom.js";
import { amount, cardText, percent, signed } from "../shared/words.js";
import { accuracyByDay, isMistake } from "./accuracy.js";

/** Bars grow from the middle: a loss to the left, a gain to the right. @param {Hint} hint */
function bars({ ev, best }) {
  const values = Object.entries(ev).sort(([, a], [, b]) => b - a);
  const widest = Math.max(1, ...values.map(([, value]) => Math.abs(value)));
  return values.map(([action, value]) => {
    const bar = el("i", value < 0 ? "loss" : "");
    bar.style.width = `${(Math.abs(value) / widest) * 50}%`;
    return el(
      "div",
      action === best ? "value best" : "value",
      el("span", "", action),
      el("span", "bar", bar),
      signed(value, 2),
    );
  });
}

/** @param {Hint} hint */
export const drawHint = (hint) => [
  el("p", "", hint.reason),
  ...bars(hint),
  el(
    "small",
    "",
    hint.exact
      ? "Average gain for each chip bet."
      : `The server is busy. The chart says: ${hint.best}.`,
    hint.bust !== null && ` A hit busts ${percent(hint.bust)} of the time.`,
  ),
];

/** @param {Decision} decision */
function critique({ cards, action, best, cost, chips, exact }) {
  const price =
    chips === null
      ? `${percent(cost ?? 0, 1)} of a bet`
      : `${amount(Number(chips.toFixed(2)))} chips`;
  const loss = exact
    ? `That costs ${price} on average.`
    : "That is by the chart, since the server is busy.";
  return el("p", "", `With ${cardText(cards)} you chose ${action}, and ${best} was best. ${loss}`);
}

/** @param {Decision[]} decisions */
export function drawReview(decisions) {
  const mistakes = decisions.filter(isMistake);
  const [latest] = accuracyByDay();
  return [
    ...mistakes.map(critique),
    !mistakes.length &&
      el(
        "p",
        "",
        decisions.length ? "You made the best play throughout." : "You had nothing to decide.",
      ),
    latest &&
      el("small", "", `Best play in ${latest[2]} of ${latest[1]} reviewed on ${latest[0]}.`),
  ];
}
