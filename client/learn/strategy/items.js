// The server's course, as a list of things to learn.

/** @import { Action, Course, Item } from "./types.js" */

/** @type {Record<Action, string>} */
const LETTERS = {
  hit: "H",
  stand: "S",
  double: "D",
  split: "P",
  surrender: "R",
  insure: "I",
  decline: "N",
};

/** @type {Action[]} */
export const AFTER_A_HIT = ["hit", "stand"];

/** It holds the move, so other rules share what is learnt wherever their charts agree.
 * @param {Pick<Item, "kind" | "label" | "column">} cell @param {Action} move */
const nameOf = ({ kind, label, column }, move) => `${kind[0]}${label}/${column}/${LETTERS[move]}`;

/** The items of each of the course's rows. @param {Course} course @returns {Item[][]} */
export const itemsByRow = (course) =>
  course.rows.map(({ plays, ...row }) =>
    plays.map(([column, move, perMillion, values, reason]) => {
      const best = values[row.moves.indexOf(move)];
      const costs = row.moves.map((one, at) => /** @type {const} */ ([one, best - values[at]]));
      return {
        ...row,
        name: nameOf({ ...row, column }, move),
        column,
        move,
        reason,
        frequency: perMillion / 1e6,
        costs: Object.fromEntries(costs),
        // The course rounds to this, and a hand with nothing at stake would never be drawn.
        margin: Math.max(
          Math.min(...costs.flatMap(([one, cost]) => (one === move ? [] : cost))),
          0.01,
        ),
      };
    }),
  );

/** Each index play as two items: at or above its index, and below.
 * @param {Course} course @param {Item[]} items the chart's @returns {Item[][]} */
export function indexPlays({ counting }, items) {
  const insurance = /** @type {const} */ ({
    kind: "insurance",
    label: "",
    column: "A",
    cards: 2,
    at_or_above: "insure",
    below: "decline",
  });
  const plays = [
    ...(counting.insure_from === null ? [] : [{ ...insurance, index: counting.insure_from }]),
    ...counting.deviations,
  ];
  return plays.map(({ kind, label, column, cards, index, at_or_above: above, below }) => {
    const [cell] = itemsOfCell(items, kind, label, column);
    return [true, false].map((reached) => ({
      ...cell,
      name: `${nameOf(cell, reached ? above : below)}${reached ? ">=" : "<"}${index}`,
      cards,
      moves: cards === 2 ? cell.moves : AFTER_A_HIT,
      move: reached ? above : below,
      reason: `index-${above}`,
      costs: {},
      margin: 1,
      count: { index, reached },
    }));
  });
}

/** Its first answer, and any second one.
 * @param {Item[]} items @param {string} kind @param {string} label @param {string} column */
export const itemsOfCell = (items, kind, label, column) =>
  items.filter((item) => item.column === column && item.label === label && item.kind === kind);

/** Whether it is what a cell falls back on, once a hit has ruled out its first move.
 * @param {Item} item */
export const isSecondAnswer = ({ reason }) => /^no-(double|surrender)-/.test(reason);
