// How often my reviewed decisions were the best ones, day by day, in this browser.

import { recall, remember } from "../shared/memory.js";
import { percent } from "../shared/words.js";

const DAYS_KEPT = 14;

/** @returns {{last: string, days: {day: string, best: number, all: number}[]}} */
const record = () => recall("accuracy", { last: "", days: [] });

/** @param {Decision} decision */
export const isMistake = ({ action, best, cost }) => action !== best && cost !== 0;

/** @param {string} round names it, so that a reload or a second tab counts it once
 * @param {Decision[]} decisions */
export function tally(round, decisions) {
  const { last, days } = record();
  if (round === last || !decisions.length) return;
  const day = new Date().toLocaleDateString("en", { dateStyle: "medium" });
  if (days[0]?.day !== day) days.unshift({ day, best: 0, all: 0 });
  days[0].all += decisions.length;
  days[0].best += decisions.filter((decision) => !isMistake(decision)).length;
  remember("accuracy", { last: round, days: days.slice(0, DAYS_KEPT) });
}

/** Rows of day, decisions and share of best plays, newest first. */
export const accuracyByDay = () =>
  record().days.map(({ day, best, all }) => [day, `${all}`, percent(best / all)]);
