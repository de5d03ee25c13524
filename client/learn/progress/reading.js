// A stored record in the terms of the drills. `now` is in milliseconds.

import { entry } from "./record.js";

/** @import { Answer, Answers, Day, ProgressRecord, StoredAnswer } from "./types.js" */

const DAY = 86_400_000;

/** The date on the learner's own calendar, as in 2026-12-30. @param {number} now */
export const dateOf = (now) =>
  new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/**
 * An answer that a wrong clock put far in the future would not come round again. It is taken to be
 * as old as the one before it, or a day old.
 * @param {StoredAnswer[]} stored @param {number} now @returns {Answer[]}
 */
function believable(stored, now) {
  let before = now - DAY;
  const answers = stored.map(([stamp, mark, ahead]) => {
    const at = (stamp - ahead) * 1000;
    if (at < now + DAY) before = Math.min(at, now);
    return { at: before, right: mark === 1 };
  });
  for (let index = answers.length - 2; index >= 0; index--) {
    answers[index].at = Math.min(answers[index].at, answers[index + 1].at);
  }
  return answers;
}

/** @param {ProgressRecord} record @param {number} now @returns {Answers} */
export const answersOf = (record, now) =>
  Object.fromEntries(
    Object.entries(record.answers).map(([item, stored]) => [item, believable(stored, now)]),
  );

/** @param {ProgressRecord} record @param {string} date @returns {Day} */
export function dayOf(record, date) {
  const { devices = {}, figures = {} } = record.days[date] ?? {};
  /** @param {0 | 1} index */
  const total = (index) => Object.values(devices).reduce((sum, tally) => sum + tally[index], 0);
  const values = Object.entries(figures).map(([name, [, value]]) => [name, value]);
  return { date, seconds: total(0), questions: total(1), ...Object.fromEntries(values) };
}

/**
 * Oldest first. Tomorrow is among them for someone who has flown west, but no later day, which only
 * a wrong clock can have made.
 * @param {ProgressRecord} record @param {number} now
 */
export const daysOf = (record, now) =>
  Object.keys(record.days)
    .filter((date) => date <= dateOf(now + DAY))
    .sort()
    .map((date) => dayOf(record, date));

/** @param {any} value @param {unknown} model @returns {boolean} */
const isShapedLike = (value, model) =>
  value !== null &&
  typeof value === typeof model &&
  (typeof model !== "object" ||
    Object.entries(model ?? {}).every(([name, part]) => isShapedLike(value[name], part)));

/**
 * The server does not look inside a choice, so one that lacks any part of `otherwise` gives way to it.
 * @template T @param {ProgressRecord} record @param {string} name @param {T} otherwise @returns {T}
 */
export function choiceOf(record, name, otherwise) {
  const value = JSON.parse(entry(record.choices, name)?.[1] ?? "null");
  return isShapedLike(value, otherwise) ? value : otherwise;
}
