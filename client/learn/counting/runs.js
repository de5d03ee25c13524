// The cards of a run, as the views that are shown one after another.

import { shuffled } from "../strategy/chance.js";
import { totalOf, valuesOf } from "../strategy/hands.js";
import { between, DECK_SIZE, shuffledDeck, tagOf } from "./cards.js";

/** @import { Random } from "../strategy/types.js" */
/** @import { Tags } from "./cards.js" */

/** @typedef {"singles" | "pairs" | "rounds"} Form */
/** One hand of a card or two, or a round: the players' hands and then the dealer's.
 * @typedef {string[][]} View */

const PLAYERS = 3;
/** What fits on a phone. A round with a longer hand is dealt again. */
const LONGEST_HAND = 5;

/** @param {string[]} hand */
const worth = (hand) => totalOf(valuesOf(hand), "standard");

/** Near enough to the chart to look like a real table. @param {string[]} hand @param {string} upcard */
function playerHits(hand, upcard) {
  const { total, soft } = worth(hand);
  if (soft) return total < 18;
  return total < (worth([upcard]).total <= 6 ? 13 : 17);
}

/** @param {string[]} hand */
const isBlackjack = (hand) => hand.length === 2 && worth(hand).total === 21;

/** @param {Random} random @returns {View} */
function playRound(random) {
  const deck = shuffledDeck(random);
  const dealer = deck.splice(0, 2);
  const players = Array.from({ length: PLAYERS }, () => deck.splice(0, 2));
  if (isBlackjack(dealer)) return [...players, dealer];
  for (const hand of players) while (playerHits(hand, dealer[0])) hand.push(...deck.splice(0, 1));
  const isContested = players.some((hand) => worth(hand).total <= 21 && !isBlackjack(hand));
  while (isContested && worth(dealer).total < 17) dealer.push(...deck.splice(0, 1));
  const round = [...players, dealer];
  return round.every((hand) => hand.length <= LONGEST_HAND) ? round : playRound(random);
}

/**
 * @param {Form} form @param {number} length in cards, at most a deck. The last view may go past it.
 * @param {Random} random @returns {View[]}
 */
export function dealRun(form, length, random) {
  const deck = shuffledDeck(random);
  /** @type {View[]} */
  const views = [];
  while (views.flat(2).length < length)
    views.push(form === "rounds" ? playRound(random) : [deck.splice(0, form === "pairs" ? 2 : 1)]);
  return views;
}

export const HELD_BACK = 8;
const WIDEST_COUNT = HELD_BACK - 1;

/**
 * A deck less the cards held back. Those are picked so that every final count is as likely as any
 * other: left to chance, a guess of 0 would be right one time in six.
 * @param {Random} random @param {Tags} tags
 */
export function dealCountdown(random, tags) {
  let owed = between(-WIDEST_COUNT, WIDEST_COUNT, random);
  let places = HELD_BACK;
  const dealt = [];
  for (const card of shuffledDeck(random)) {
    const stillOwed = owed - tagOf(card, tags);
    if (Math.abs(stillOwed) < places) [owed, places] = [stillOwed, places - 1];
    else dealt.push(card);
  }
  return shuffled(dealt, random);
}

/** @param {number} ms that a countdown took */
export const secondsForADeck = (ms) =>
  Math.round((ms * DECK_SIZE) / (DECK_SIZE - HELD_BACK) / 100) / 10;
