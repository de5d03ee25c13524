// The shuffle of docs/fairness.md. It shares no code with the server's.

import { USUAL_DECK } from "./deck.js";
import { hexToWords, sha256, wordToHex } from "./sha256.js";

const WORD_RANGE = 2 ** 32;

/** @param {string[]} cards @param {string} key @param {number} pass 1 is the mid-round reshuffle */
export function shuffled(cards, key, pass) {
  /** @type {number[]} */
  let words = [];
  let block = 0;
  /** Words past the last whole multiple are thrown away, or low numbers would be likelier.
   * @param {number} bound @returns {number} */
  const uniform = (bound) => {
    if (!words.length) words = hexToWords(sha256(key + wordToHex(pass) + wordToHex(block++)));
    const [word] = words.splice(0, 1);
    return word < WORD_RANGE - (WORD_RANGE % bound) ? word % bound : uniform(bound);
  };
  const order = [...cards];
  for (let i = 0; i < order.length - 1; i++) {
    const j = i + uniform(order.length - i);
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}

/** @param {string} seed @param {string[]} contributions */
export const shoeKey = (seed, contributions) => sha256(seed + contributions.join(""));

/** @param {string} key @param {number} decks */
export const shoeOrder = (key, decks, deck = USUAL_DECK) =>
  shuffled(Array(decks).fill(deck).flat(), key, 0);
