// What is sound in a record from the browser's storage, where anything may have happened to it.

import { EMPTY, MOST, merge, NAME } from "./record.js";

/** @import { ProgressRecord } from "./types.js" */
/** @typedef {(value: any) => boolean} Check */

export const DEVICE = /^[a-z0-9]{1,6}$/;
const DATE = /^\d{4}-\d\d-\d\d$/;
const FIGURE = /^(cost|pace)$/;

/** @param {number} most @returns {Check} */
const upTo = (most) => (value) => typeof value === "number" && value >= 0 && value <= most;
/** @param {number} most @returns {Check} */
const wholeUpTo = (most) => (value) => Number.isInteger(value) && upTo(most)(value);
/** @param {Check[]} checks @returns {Check} */
const tuple =
  (...checks) =>
  (value) =>
    Array.isArray(value) &&
    value.length === checks.length &&
    checks.every((check, index) => check(value[index]));

/** @type {Check} */
const isFigure = (value) => typeof value === "number" && Math.abs(value) <= MOST.figure;

/** @type {Check} */
function isChoice(text) {
  try {
    JSON.parse(text);
    return typeof text === "string" && text.length <= MOST.choiceLength && !/\p{Cs}/u.test(text);
  } catch {
    return false;
  }
}

const isStamp = wholeUpTo(MOST.stamp);
const isAnswer = tuple(isStamp, wholeUpTo(1), isStamp);
const isTally = tuple(upTo(MOST.inADay), wholeUpTo(MOST.inADay));

/** @param {unknown} value @returns {any[]} */
const listIn = (value) => (Array.isArray(value) ? value : []);

/** @param {unknown} entries @param {RegExp} name @param {Check} isSound @param {(value: any) => any} mend */
const soundEntries = (entries, name, isSound, mend = (value) => value) =>
  Object.fromEntries(
    Object.entries(entries ?? {})
      .map(([key, value]) => [key, mend(value)])
      .filter(([key, value]) => name.test(key) && isSound(value)),
  );

/** @param {any} day */
const soundDay = (day) => ({
  devices: soundEntries(day?.devices, DEVICE, isTally),
  figures: soundEntries(day?.figures, FIGURE, tuple(isStamp, isFigure)),
});

/** A record that the server will take. @param {any} found @returns {ProgressRecord} */
export function salvage(found) {
  const record = {
    ...EMPTY,
    answers: soundEntries(
      found?.answers,
      NAME,
      (answers) => answers.length > 0,
      (answers) => listIn(answers).filter(isAnswer),
    ),
    days: soundEntries(found?.days, DATE, Boolean, soundDay),
    bests: soundEntries(found?.bests, NAME, isFigure),
    choices: soundEntries(found?.choices, NAME, tuple(isStamp, isChoice)),
    lessons: listIn(found?.lessons).filter((name) => typeof name === "string" && NAME.test(name)),
  };
  // Which puts it in order, and within its bounds.
  return merge(record, record);
}
