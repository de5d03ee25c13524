// The chart as patches: blocks of cells that one rule covers, such as "stand on 13 to 16 against
// 2 to 6". A few telling cells of a patch show whether a learner knows its rule.

import { isSecondAnswer } from "./items.js";

/** @import { Item } from "./types.js" */
/** @typedef {{ items: Item[], telling: Item[] }} Patch */

/** With fewer, one lucky guess could vouch for a whole patch. */
const FEWEST_TELLING = 2;

/** @param {Item[]} items */
const closestCall = (items) => items.reduce((a, b) => (b.margin < a.margin ? b : a));

/** The stretches of a row that have one move. @param {Item[]} row */
function runsOf(row) {
  /** @type {Item[][]} */
  const runs = [];
  for (const [at, item] of row.entries()) {
    if (item.move === row[at - 1]?.move) runs[runs.length - 1].push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Runs with one key make a patch. Each pair has a rule of its own. @param {Item[]} run */
function keyOf(run) {
  const [{ kind, label, column, reason }] = run;
  if (isSecondAnswer(run[0])) return [kind, reason].join();
  return [kind, kind === "pair" && label, reason, column, run[run.length - 1].column].join();
}

/**
 * The telling cells are the closest calls: on each edge at which a row changes its move, in each
 * row, and in the patch as a whole.
 * @param {Item[][]} rows @returns {Patch[]}
 */
export function patchesOf(rows) {
  /** @type {Map<string, { items: Item[], edges: Set<string> }>} */
  const blocks = new Map();
  for (const row of rows) {
    for (const run of runsOf(row)) {
      const block = blocks.get(keyOf(run)) ?? { items: [], edges: new Set() };
      blocks.set(keyOf(run), block);
      block.items.push(...run);
      if (isSecondAnswer(run[0])) continue;
      if (run[0] !== row[0]) block.edges.add(run[0].column);
      if (run.at(-1) !== row.at(-1)) block.edges.add(run[run.length - 1].column);
    }
  }

  const telling = new Set(
    [...blocks.values()].flatMap(({ items, edges }) =>
      [...edges].map((edge) => closestCall(items.filter(({ column }) => column === edge))),
    ),
  );
  for (const row of rows) {
    if (!isSecondAnswer(row[0]) && !row.some((item) => telling.has(item)))
      telling.add(closestCall(row));
  }
  return [...blocks.values()].map(({ items }) => {
    const others = () => items.filter((item) => !telling.has(item));
    while (others().length > 1 && items.length - others().length < FEWEST_TELLING)
      telling.add(closestCall(others()));
    if (items.length === 1) telling.add(items[0]);
    return { items, telling: items.filter((item) => telling.has(item)) };
  });
}
