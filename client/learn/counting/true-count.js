// A moment in a shoe, the true counts that a fair look at its discards gives, and the bet.

import { between, DECK_SIZE } from "./cards.js";

/** @import { Random } from "../strategy/types.js" */

/** `dealt` is the cards in the tray. @typedef {{decks: number, dealt: number, running: number}} Moment */

const USUAL_SHOE = { decks: 6, penetration: 0.75 };
const HALF_DECK = DECK_SIZE / 2;
/** In decks. Near the middle between two half decks, either is a fair estimate. */
const FAIR_ERROR = 0.35;
const HIGHEST_TRUE_COUNT = 8;

/** Rules with one deck, or that shuffle early, leave nothing in a tray to judge.
 * @param {{decks: number, penetration: number}} rules */
export const shoeFor = (rules) =>
  rules.decks > 1 && rules.penetration >= 0.5 ? rules : USUAL_SHOE;

/**
 * The count is one that a real shoe reaches, but more often high, as only then does the bet change.
 * @param {{decks: number, penetration: number}} shoe @param {Random} random @returns {Moment}
 */
export function pickMoment({ decks, penetration }, random) {
  const size = decks * DECK_SIZE;
  const dealt = between(
    HALF_DECK,
    Math.min(Math.floor(size * penetration), size - HALF_DECK),
    random,
  );
  const rarelyPassed = 2.5 * Math.sqrt(dealt * (1 - dealt / size));
  const most = Math.floor(
    Math.min(rarelyPassed, (HIGHEST_TRUE_COUNT * (size - dealt)) / DECK_SIZE),
  );
  return { decks, dealt, running: between(-Math.floor(most / 3), most, random) };
}

/** By the nearest half deck, and rounded down as the counter's bet is. @param {Moment} moment */
export function working({ decks, dealt, running }) {
  const gone = Math.round(dealt / HALF_DECK) / 2;
  const left = decks - gone;
  return { gone, left, quotient: running / left, trueCount: Math.floor(running / left) };
}

/** Whether a fair estimate gives this, or a closer one does. @param {Moment} moment @param {number} answer */
export function isFair({ decks, dealt, running }, answer) {
  const cardsLeft = decks * DECK_SIZE - dealt;
  const counts = [Math.floor, Math.ceil]
    .map((round) => round(cardsLeft / HALF_DECK) * HALF_DECK)
    .filter((estimate) => Math.abs(estimate - cardsLeft) <= FAIR_ERROR * DECK_SIZE)
    .concat(cardsLeft)
    .map((cards) => Math.floor((running * DECK_SIZE) / cards));
  return Math.min(...counts) <= answer && answer <= Math.max(...counts);
}

/** In minimum bets. @param {number} trueCount a whole one @param {number[]} ramp the course's */
export const betAt = (trueCount, ramp) => ramp[Math.min(Math.max(trueCount, 0), ramp.length - 1)];
