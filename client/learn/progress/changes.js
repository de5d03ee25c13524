// What a learner does, each as a small record to merge into theirs. `now` is in milliseconds.

import { dateOf } from "./reading.js";
import { EMPTY, entry, MOST, NAME } from "./record.js";

/** @import { Figure, ProgressRecord, StoredAnswer, StoredDay } from "./types.js" */

/** @param {number} value @param {number} most */
const within = (value, most) => Math.min(Math.max(value, 0), most);

/** @param {number} now */
const secondOf = (now) => within(Math.floor(now / 1000), MOST.stamp);

/** @param {[number, ...unknown[]] | undefined} last @param {number} now */
const stampAfter = (last, now) =>
  within(Math.max(secondOf(now), (last?.[0] ?? -1) + 1), MOST.stamp);

/** @param {string} name */
function checked(name) {
  if (!NAME.test(name)) throw new RangeError(`${name} !~ ${NAME}`);
  return name;
}

/** To three decimal places. @param {number} value */
function rounded(value) {
  if (!(Math.abs(value) <= MOST.figure)) throw new RangeError(`|${value}| > ${MOST.figure}`);
  return Math.round(value * 1000) / 1000 + 0;
}

/** @param {number} now @param {Partial<StoredDay>} day @returns {ProgressRecord} */
const onDay = (now, day) => ({
  ...EMPTY,
  days: { [dateOf(now)]: { devices: {}, figures: {}, ...day } },
});

/** @param {ProgressRecord} record @param {string} item @param {boolean} right @param {number} now */
export function answered(record, item, right, now) {
  const stamp = stampAfter(entry(record.answers, item)?.at(-1), now);
  /** @type {StoredAnswer} */
  const answer = [stamp, right ? 1 : 0, stamp - secondOf(now)];
  return { ...EMPTY, answers: { [checked(item)]: [answer] } };
}

/** @param {ProgressRecord} record @param {string} device @param {number} seconds @param {number} now */
export function asked(record, device, seconds, now) {
  const [spent, questions] = record.days[dateOf(now)]?.devices[device] ?? [0, 0];
  const total = within(spent + Math.max(seconds || 0, 0), MOST.inADay);
  return onDay(now, {
    devices: { [device]: [Math.round(total * 10) / 10, within(questions + 1, MOST.inADay)] },
  });
}

/** @param {ProgressRecord} record @param {Figure} name @param {number} value @param {number} now */
export function measured(record, name, value, now) {
  const stamp = stampAfter(record.days[dateOf(now)]?.figures[name], now);
  return onDay(now, { figures: { [name]: [stamp, rounded(value)] } });
}

/** @param {string} name @param {number} seconds @returns {ProgressRecord} */
export const timed = (name, seconds) => ({
  ...EMPTY,
  bests: { [checked(name)]: rounded(seconds) },
});

/** @param {ProgressRecord} record @param {string} name @param {unknown} value @param {number} now
 * @returns {ProgressRecord} */
export function chose(record, name, value, now) {
  const text = JSON.stringify(value ?? null);
  if (text.length > MOST.choiceLength) throw new RangeError(`${name} > ${MOST.choiceLength}`);
  const stamp = stampAfter(entry(record.choices, name), now);
  return { ...EMPTY, choices: { [checked(name)]: [stamp, text] } };
}

/** @param {string} lesson @returns {ProgressRecord} */
export const saw = (lesson) => ({ ...EMPTY, lessons: [checked(lesson)] });
