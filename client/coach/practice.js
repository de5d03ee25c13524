// What this browser remembers of counting practice, table by table.

import { recall, remember } from "../shared/memory.js";

const TABLES_KEPT = 8;

/**
 * @typedef {object} Practice
 * @property {boolean} always whether this is a practice table, whatever the preferences say
 * @property {number} round the last round after which the count was answered
 * @property {boolean} wasRight that answer
 * @property {number} right
 * @property {number} answered
 */

/** @type {Practice} */
const UNTRIED = { always: false, round: 0, wasRight: false, right: 0, answered: 0 };

/** @returns {Record<string, Practice>} */
const everyTable = () => recall("practice", {});

/** @param {Pick<Scene, "you">} scene */
const nameOf = ({ you }) => `table ${you.links.watch_key}`;

/** @param {Pick<Scene, "you">} scene */
export const practiceAt = (scene) => everyTable()[nameOf(scene)] ?? UNTRIED;

/** @param {Scene} scene @param {Partial<Practice>} change */
export function notePractice(scene, change) {
  const others = Object.entries(everyTable()).filter(([name]) => name !== nameOf(scene));
  const kept = [...others, [nameOf(scene), { ...practiceAt(scene), ...change }]];
  remember("practice", Object.fromEntries(kept.slice(-TABLES_KEPT)));
}

/** @param {Practice} practice */
export const practiceScore = ({ right, answered }) =>
  answered ? `${right} of ${answered} right` : "";
