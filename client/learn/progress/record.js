// The record of a learner's progress: its bounds, and how two of them merge.
// Merging is commutative, associative and idempotent, so devices agree in whatever order they meet.

/** @import { ProgressRecord, StoredAnswer, StoredDay } from "./types.js" */

export const VERSION = 1;

/** The server holds a record to the same bounds, in services/progress.py. */
export const MOST = {
  items: 1000,
  answers: 8,
  days: 400,
  devices: 6,
  bests: 16,
  choices: 16,
  lessons: 100,
  choiceLength: 1000,
  stamp: 9_999_999_999,
  inADay: 99_999,
  figure: 1e6,
};

/** Of an item, a lesson, a best or a choice. */
export const NAME = /^[A-Za-z0-9][\w .,:;/+=<>|@-]{0,31}$/;

/** @type {ProgressRecord} */
export const EMPTY = {
  version: VERSION,
  answers: {},
  days: {},
  bests: {},
  choices: {},
  lessons: [],
};

/** @template T @param {T} a @param {T} b */
const compare = (a, b) => Number(a > b) - Number(a < b);

/** @param {StoredAnswer} a @param {StoredAnswer} b */
const inOrder = (a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];

/** @template T @param {Record<string, T>} entries @param {string} name @returns {T | undefined} */
export const entry = (entries, name) => (Object.hasOwn(entries, name) ? entries[name] : undefined);

/**
 * Keeps the last names of the alphabet, which for dates are the newest.
 * @template T @param {Record<string, T>} a @param {Record<string, T>} b
 * @param {(a: T, b: T) => T} join @returns {Record<string, T>}
 */
function union(a, b, join, most = Infinity) {
  if (!Object.keys(b).length) return a;
  const all = new Map(Object.entries(a));
  for (const [name, value] of Object.entries(b)) {
    const other = all.get(name);
    all.set(name, other === undefined ? value : join(other, value));
  }
  return Object.fromEntries([...all].sort(([x], [y]) => compare(x, y)).slice(-most));
}

/** @template {[number, unknown]} T @param {T} a @param {T} b */
const newer = (a, b) => ((a[0] - b[0] || compare(a[1], b[1])) > 0 ? a : b);

/** @param {StoredAnswer[]} a @param {StoredAnswer[]} b */
const joinAnswers = (a, b) =>
  [...a, ...b]
    .sort(inOrder)
    .filter((answer, index, all) => !index || inOrder(all[index - 1], answer))
    .slice(-MOST.answers);

/**
 * A full record forgets every answer before the last one to its stalest item. If it dropped only
 * whole items, an item's old answers would return or not by the order of the merges.
 * @param {ProgressRecord["answers"]} answers
 */
function withoutStalest(answers) {
  const items = Object.entries(answers);
  if (items.length < MOST.items) return answers;
  const [edgeItem, edge] = items
    .map(([item, list]) => /** @type {const} */ ([item, list[list.length - 1]]))
    .sort((a, b) => inOrder(b[1], a[1]) || compare(b[0], a[0]))[MOST.items - 1];
  const kept = items.map(([item, list]) => {
    const since = list.filter((answer) => (inOrder(answer, edge) || compare(item, edgeItem)) >= 0);
    return /** @type {const} */ ([item, since]);
  });
  return Object.fromEntries(kept.filter(([, list]) => list.length));
}

/** @param {StoredDay} a @param {StoredDay} b @returns {StoredDay} */
const joinDays = (a, b) => ({
  devices: union(
    a.devices,
    b.devices,
    (x, y) => /** @type {[number, number]} */ ([Math.max(x[0], y[0]), Math.max(x[1], y[1])]),
    MOST.devices,
  ),
  figures: union(a.figures, b.figures, newer),
});

/** @param {ProgressRecord} a @param {ProgressRecord} b @returns {ProgressRecord} */
export const merge = (a, b) => ({
  version: VERSION,
  answers: withoutStalest(union(a.answers, b.answers, joinAnswers)),
  days: union(a.days, b.days, joinDays, MOST.days),
  bests: union(a.bests, b.bests, Math.min, MOST.bests),
  choices: union(a.choices, b.choices, newer, MOST.choices),
  lessons: [...new Set([...a.lessons, ...b.lessons])].sort().slice(-MOST.lessons),
});

/** Of records that came from `merge`, which puts everything in order.
 * @param {ProgressRecord} a @param {ProgressRecord} b */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
