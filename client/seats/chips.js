import { el } from "../shared/dom.js";
import { amount } from "../shared/words.js";
import { readOutAround } from "../words/on-page.js";

export const DENOMINATIONS = [1, 5, 25, 100, 500, 2500, 10_000];
const TALLEST_PILE = 5;

/** @param {number} value */
export const chipClass = (value) => `chip chip-${value}`;

/** A bet as a dealer would stack it, the largest chips at the bottom. @param {number} bet */
export function drawBet(bet) {
  const pile = el("span", "pile");
  let left = bet;
  for (const value of DENOMINATIONS.toReversed()) {
    for (; left >= value && pile.children.length < TALLEST_PILE; left -= value) {
      pile.append(el("span", chipClass(value)));
    }
  }
  return el("span", "bet", pile, ...readOutAround("bet-pile", "chips", amount(bet)));
}
