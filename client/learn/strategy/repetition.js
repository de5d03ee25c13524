// What one item's answers say: how well it is known, and when to ask it again.

import { supermemo } from "../../../scripts/client-tools/node_modules/supermemo/esm/main.js";

/** @import { Answer, Mastery } from "./types.js" */

const [SECOND, HOUR] = [1000, 3_600_000];
const DAY = 24 * HOUR;
/** Answers that are closer than this belong to one sitting. */
const SITTING = 4 * HOUR;
/** Within a sitting, a miss returns after a few other hands, and once more a little later. */
const RETURNS_AFTER = { missed: 20 * SECOND, learning: 90 * SECOND };
/** So that yesterday evening's hands are due this morning. */
const EARLY = 16 * HOUR;
/** SM-2's grades. */
const [RIGHT, WRONG] = /** @type {const} */ ([4, 2]);
const NEW = { interval: 0, repetition: 0, efactor: 2.5 };
/** Right at first sight, so there is no need to ask again tomorrow. */
const KNOWN_ALREADY = { ...NEW, repetition: 1 };

/** A right answer just after being shown the move does not yet prove much.
 * @param {Answer[]} answers @returns {Mastery} */
export function masteryOf(answers) {
  const [last, before] = [answers.at(-1), answers.at(-2)];
  if (!last) return "unseen";
  if (!last.right) return "missed";
  return before && !before.right && last.at - before.at < SITTING ? "learning" : "learnt";
}

/**
 * The share of wrong answers in the last three sittings, each weighing twice the one before. So only
 * a later sitting wipes out a miss.
 * @param {Answer[]} answers not empty
 */
export function missRate(answers) {
  /** @type {Answer[][]} */
  const sittings = [];
  for (const [place, answer] of answers.entries()) {
    if (place && answer.at - answers[place - 1].at < SITTING) sittings.at(-1)?.push(answer);
    else sittings.push([answer]);
  }
  const rates = sittings
    .slice(-3)
    .map((own) => own.filter(({ right }) => !right).length / own.length);
  return rates.reduce((sum, rate, place) => sum + rate * 2 ** place, 0) / (2 ** rates.length - 1);
}

/**
 * Across days this is SM-2. A miss always counts, but a right answer only once the item is due:
 * cramming earns no longer rest.
 * @param {Answer[]} answers not empty
 */
export function dueAt(answers) {
  const mastery = masteryOf(answers);
  if (mastery === "missed" || mastery === "learning")
    return answers[answers.length - 1].at + RETURNS_AFTER[mastery];
  let memory = answers[0].right ? KNOWN_ALREADY : NEW;
  let due = -Infinity;
  for (const { at, right } of answers) {
    if (right && at < due) continue;
    memory = supermemo(memory, right ? RIGHT : WRONG);
    due = at + memory.interval * DAY - EARLY;
  }
  return due;
}
