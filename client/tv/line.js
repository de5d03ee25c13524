// Who a knock-out's story is about: those nearest to the line, in both races. It touches no page.

import { isFinalStage, playsForTheWin, stackOf } from "../live/queries.js";

/** Someone who has left is still in the race, with no seat.
 * @typedef {Standing & Partial<Seat>} Runner
 * @typedef {object} Lane
 * @property {Runner[][]} rows one on either side of the line
 * @property {number[]} more how many above them, and below, are out of sight
 * @property {number} places how many go through, or 0 where only the winner matters
 * @property {number} columns
 * @property {boolean} isLevel whether no line parts the rows
 */

const COLUMNS = 4;
/** With an outlook, for which the felt takes the whole screen. */
const MOST_COLUMNS = 6;
const MOST_IN_ONE_ROW = 5;

/** A last round called before the final is won by the evening's gain. @param {Table} table */
export const goesByGain = (table) => playsForTheWin(table) && !isFinalStage(table);

/** The contenders, and those who play for the comeback, each best first.
 * @param {Table} table @returns {Runner[][]} */
export function races(table) {
  /** @param {Runner} runner */
  const worth = (runner) => (goesByGain(table) ? (runner.gain ?? 0) : stackOf(runner));
  const all = [...table.seats, ...table.former].sort((a, b) => worth(b) - worth(a));
  return [
    all.filter(({ contending }) => contending),
    all.filter(({ contending, race }) => !contending && race),
  ];
}

/** The first `most`, in their order, but those whom the outlook names get their room first.
 * @param {Runner[]} runners @param {number} most @param {Runner[]} named */
function pick(runners, most, named) {
  const wanted = new Set([...named.filter((one) => runners.includes(one)), ...runners]);
  const kept = [...wanted].slice(0, most);
  return runners.filter((one) => kept.includes(one));
}

/** Where there is no line, the rows are filled from the top.
 * @param {Runner[]} runners @param {number} most @param {Runner[]} named */
function fromTheTop(runners, most, named) {
  const kept = pick(runners, most, named);
  const half = Math.ceil(kept.length / 2);
  const more = [0, runners.length - kept.length];
  return { rows: [kept.slice(0, half), kept.slice(half)], more, isLevel: true };
}

/** It has `fewest` columns, and up to `most` where the named need them.
 * @param {Runner[]} runners @param {number} places @param {number[]} columns
 * @param {Runner[]} named @returns {Lane} */
function aroundTheLine(runners, places, [fewest, most], named) {
  const through = runners.filter(({ race }) => race?.through).length;
  const isLevel = through === runners.length && through > places;
  const sides = [runners.slice(0, through).reverse(), runners.slice(through)];
  const needs = sides.map((side) => side.filter((one) => named.includes(one)).length);
  const needed = isLevel ? Math.ceil(needs[0] / 2) : Math.max(...needs);
  const columns = Math.max(fewest, Math.min(most, needed));
  if (isLevel) return { ...fromTheTop(runners, 2 * columns, named), places, columns };
  const [above, below] = sides.map((side) => pick(side, columns, named));
  const more = sides.map((side) => Math.max(0, side.length - columns));
  return { rows: [above.reverse(), below], more, places, columns, isLevel };
}

/** @param {Runner[]} runners @param {Runner[]} named @returns {Lane} */
function finalists(runners, named) {
  const lane = { ...fromTheTop(runners, 2 * COLUMNS, named), places: 0, columns: COLUMNS };
  return runners.length > MOST_IN_ONE_ROW ? lane : { ...lane, rows: [runners] };
}

/** Each case's first player, then each one's second, since a long case names only its first few.
 * @param {Runner[]} runners @param {ShownStep["outlook"]} outlook */
const namedBy = (runners, outlook) =>
  (outlook?.cases ?? [])
    .flatMap(({ players }) => players.map(({ id }, turn) => ({ id, turn })))
    .sort((a, b) => a.turn - b.turn)
    .flatMap(({ id }) => runners.filter(({ player }) => player.id === id));

/** One lane for each race. @param {Table} table @param {ShownStep["outlook"]} [outlook]
 * @returns {Lane[]} */
export function lanes(table, outlook) {
  const [contenders, others] = races(table);
  const named = namedBy([...contenders, ...others], outlook);
  if (playsForTheWin(table)) return [finalists(contenders, named)];
  const comebacks = Number(others.some(({ race }) => race?.through));
  const places = (table.evening.stage?.through ?? 0) - comebacks;
  if (!others.length) return [aroundTheLine(contenders, places, [COLUMNS, MOST_COLUMNS], named)];
  const comeback = aroundTheLine(others, comebacks, [1, 2], named);
  const columns = [COLUMNS - 1, MOST_COLUMNS - comeback.columns];
  return [aroundTheLine(contenders, places, columns, named), comeback];
}
