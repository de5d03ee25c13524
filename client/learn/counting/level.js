// How fast the cards come, and in what form. It settles where about three runs in four are right.

/** @import { Form, View } from "./runs.js" */

/**
 * @typedef {object} Level
 * @property {number} pace in cards a minute
 * @property {number} runs
 * @property {number} rights
 * @property {number} streak of right answers
 */

/** @type {Level} */
export const FIRST_LEVEL = { pace: 45, runs: 0, rights: 0, streak: 0 };

const [SLOWEST, FASTEST] = [15, 340];
/** Under three changes a second, the limit of WCAG 2.3.1 for people whom flashing can harm. */
const SHORTEST_VIEW_MS = 350;
export const RIGHTS_IN_A_FORM = 3;
/** The pace is still being looked for in the first runs, and after a streak, so it moves in strides. */
const [FIRST_RUNS, LONG_STREAK] = [6, 5];
const STRIDE = { up: 1.4, down: 0.7 };
const STEP = { up: 1.04, down: 0.8 };

/** @param {number} value @param {number} least @param {number} most */
const within = (value, least, most) => Math.min(Math.max(Math.round(value), least), most);

/** @param {Level} level @param {boolean} right @returns {Level} */
export function levelAfter({ pace, runs, rights, streak }, right) {
  const { up, down } = runs < FIRST_RUNS || streak >= LONG_STREAK ? STRIDE : STEP;
  return {
    pace: within(pace * (right ? up : down), SLOWEST, FASTEST),
    runs: runs + 1,
    rights: rights + +right,
    streak: right ? streak + 1 : 0,
  };
}

/** Once rounds are reached, pairs come back now and then. @param {Level} level @returns {Form} */
export function formAt({ rights }) {
  if (rights < RIGHTS_IN_A_FORM) return "singles";
  return rights < 2 * RIGHTS_IN_A_FORM || rights % 3 === 2 ? "pairs" : "rounds";
}

/** In cards: about a quarter of a minute's worth. @param {Level} level */
export const lengthAt = ({ pace }) => within(pace / 4, 10, 40);

/** @param {View} view @param {Level} level */
export const msFor = (view, { pace }) =>
  Math.max((view.flat().length * 60_000) / pace, SHORTEST_VIEW_MS);
