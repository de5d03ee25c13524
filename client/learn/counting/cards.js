// A deck, and what its cards add to the count. The tags are the course's.

import { shuffled } from "../strategy/chance.js";
import { DECK } from "../strategy/hands.js";

/** @import { Random } from "../strategy/types.js" */

/** @typedef {Record<string, number>} Tags by rank, with T for every card that counts ten */

export const DECK_SIZE = 52;

/** Both ends included. @param {number} least @param {number} most @param {Random} random */
export const between = (least, most, random) => least + Math.floor(random() * (most - least + 1));

/** @param {Random} random */
export const shuffledDeck = (random) => shuffled(DECK, random);

/** @param {string} card @param {Tags} tags */
export const tagOf = (card, tags) => tags[card[1].replace(/[JQK]/, "T")];

/** @param {string[]} cards @param {Tags} tags */
export const countOf = (cards, tags) => cards.reduce((count, card) => count + tagOf(card, tags), 0);

/**
 * The one slip that would give a wrong answer, and the tag of the cards on which it could have been made.
 * @param {string[]} cards @param {number} answer @param {Tags} tags
 * @returns {{kind: "missed" | "flipped", tag: number} | undefined}
 */
export function slipBehind(cards, answer, tags) {
  const short = countOf(cards, tags) - answer;
  const tag = Math.sign(short);
  if (!short || Math.abs(short) > 2 || !cards.some((card) => tagOf(card, tags) === tag)) return;
  return { kind: short === tag ? "missed" : "flipped", tag };
}
