// What a learner's answers say about every item of a course.

import { dueAt, masteryOf, missRate } from "./repetition.js";

/** @import { Patch } from "./patches.js" */
/** @import { Answers, Item, Mastery } from "./types.js" */

/**
 * @typedef {object} Known
 * @property {Item} item
 * @property {Mastery} mastery
 * @property {boolean} answered it can be learnt and not answered, if its patch vouches for it
 * @property {boolean} everMissed among the answers that are kept
 * @property {boolean} troubled whether it, or any cell of its patch, was ever missed
 * @property {number} missChance
 * @property {number} askedAt -Infinity for never
 * @property {number} dueAt Infinity for an item that waits for others, or that need not be asked
 */

const COIN_TOSS = 0.5;
const PLAIN_MARGIN = 15;

/** From 1 for a close call, towards 0 for a move that wins by far more than `PLAIN_MARGIN` chips in
 * 100. Few people miss such a move, as standing on 20 is. @param {Item} item */
export const trickiness = ({ margin }) => 1 / (1 + (margin / PLAIN_MARGIN) ** 2);

/** @param {Item} item @param {Answers} answers @returns {Known} */
export function knownOf(item, answers) {
  const own = answers[item.name] ?? [];
  const answered = own.length > 0;
  const everMissed = own.some(({ right }) => !right);
  return {
    item,
    mastery: masteryOf(own),
    answered,
    everMissed,
    troubled: everMissed,
    missChance: answered ? missRate(own) : COIN_TOSS,
    askedAt: own.at(-1)?.at ?? -Infinity,
    dueAt: answered ? dueAt(own) : -Infinity,
  };
}

/** How many more of a patch's cells must be right at first sight, before it vouches for the rest.
 * A cell that had to be taught is no proof, and cancels one.
 * @param {Patch} patch @param {Known[]} known */
export const proofsLacking = ({ telling }, known) =>
  known
    .filter(({ answered }) => answered)
    .reduce((lacking, { everMissed }) => lacking + (everMissed ? 1 : -1), telling.length);

/** @param {Patch} patch @param {Answers} answers @returns {Known[]} */
export function knownOfPatch(patch, answers) {
  const known = patch.items.map((item) => knownOf(item, answers));
  const unseen = known.filter(({ answered }) => !answered);
  const rest = unseen.filter(({ item }) => !patch.telling.includes(item));
  const sampled = rest.length === unseen.length;
  const proven = sampled && proofsLacking(patch, known) <= 0;
  const vouched =
    proven && known.every(({ answered, mastery }) => !answered || mastery === "learnt");
  if (known.some(({ everMissed }) => everMissed)) for (const one of known) one.troubled = true;
  for (const one of rest) {
    if (proven || !sampled) one.dueAt = Infinity;
    if (vouched) Object.assign(one, { mastery: "learnt", missChance: 0 });
  }
  return known;
}

/** What missing it gives away in a round, in chips for each 100 bet. @param {Item} item */
export const stakeOf = ({ frequency, margin }) => frequency * margin;

/** What the play gives away against the chart's, in chips for each 100 bet. @param {Known[]} known */
export const costOf = (known) =>
  known.reduce(
    (sum, { item, missChance, answered }) =>
      sum + stakeOf(item) * missChance * (answered ? 1 : trickiness(item)),
    0,
  );

/** Of a cell with one or two answers. @param {Known[]} known @returns {Mastery} */
export function masteryOfAll(known) {
  const all = known.map(({ mastery }) => mastery);
  if (all.includes("missed")) return "missed";
  return all.every((mastery) => mastery === all[0]) ? all[0] : "learning";
}
