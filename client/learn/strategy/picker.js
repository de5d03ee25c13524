// Which item to ask next.

import { draw } from "./chance.js";
import { stakeOf, trickiness } from "./knowledge.js";

/** @import { Known } from "./knowledge.js" */
/** @import { Item, Random } from "./types.js" */

/** What is learnt can still be forgotten. */
const LEAST_DOUBT = 0.1;
/** An item that is not due counts for less, until this long after it was asked. */
const FRESH_MS = 86_400_000;

/** How often it comes up, times what missing it costs, times the chance of missing it.
 * @param {Known} known */
function weightOf({ item, missChance, troubled }) {
  return stakeOf(item) * Math.max(missChance, LEAST_DOUBT) * (troubled ? 1 : trickiness(item));
}

/**
 * First the misses whose time has come, then what is new or due for review, and then anything.
 * @param {Known[]} known not empty @param {number} now @param {Random} random @returns {Item}
 */
export function pick(known, now, random) {
  const due = known.filter(({ dueAt }) => dueAt <= now);
  const missed = due.filter(({ answered, mastery }) => answered && mastery !== "learnt");
  if (due.length) return draw(missed.length ? missed : due, random, weightOf).item;
  /** @param {Known} one */
  const staleness = ({ askedAt }) => Math.min((Math.max(now - askedAt, 0) + 1) / FRESH_MS, 1);
  return draw(known, random, (one) => weightOf(one) * staleness(one)).item;
}
