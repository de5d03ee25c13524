// How often my reviewed decisions were right, day by day, in this browser.

import { recall, remember } from "../shared/memory.js";
import { percent } from "../shared/words.js";

const DAYS_KEPT = 14;

/** Of `all` that were graded, `best` were the best move or the chart's.
 * @returns {{last: string, days: {day: string, best: number, all: number, ungraded?: number}[]}} */
const record = () => recall("accuracy", { last: "", days: [] });

/** @param {string} round names it, so that a reload or a second tab counts it once
 * @param {Decision[]} decisions */
export function tally(round, decisions) {
  const { last, days } = record();
  if (round === last || !decisions.length) return;
  const day = new Date().toLocaleDateString("en", { dateStyle: "medium" });
  if (days[0]?.day !== day) days.unshift({ day, best: 0, all: 0 });
  const [today] = days;
  for (const { grade } of decisions) {
    if (!grade) today.ungraded = (today.ungraded ?? 0) + 1;
    else today.all++;
    if (grade && grade !== "mistake") today.best++;
  }
  remember("accuracy", { last: round, days: days.slice(0, DAYS_KEPT) });
}

/** Rows of day, decisions graded and the share of those that were right, newest first. */
export const accuracyByDay = () =>
  record().days.map(({ day, best, all, ungraded = 0 }) => [
    day,
    `${all} of ${all + ungraded}`,
    all ? percent(best / all) : "–",
  ]);

export const ACCURACY_HEADINGS = ["Decisions reviewed", "Graded", "Right"];
