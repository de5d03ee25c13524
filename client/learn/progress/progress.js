// The learner's progress, as the drills read and change it. Each change is saved at once.
// A name (of an item, a lesson, a best or a choice) is 1 to 32 plain ASCII characters: see `NAME`.

import { recall, remember } from "../../shared/memory.js";
import { answered, asked, chose, measured, saw, timed } from "./changes.js";
import { answersOf, dateOf, dayOf, daysOf } from "./reading.js";
import { EMPTY, entry, merge } from "./record.js";

/** @import { Figure, Keeping, ProgressRecord } from "./types.js" */

/** @type {{ device: string, record: ProgressRecord }} */
const copy = recall("progress", { device: Math.random().toString(36).slice(2, 8), record: EMPTY });
/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {ProgressRecord} change */
function add(change) {
  copy.record = merge(copy.record, change);
  remember("progress", copy);
  for (const listener of listeners) listener();
}

export const progress = {
  /** Each item's newest eight answers, oldest first. Read it once for a question, not once for a cell. */
  answers: () => answersOf(copy.record, Date.now()),
  /** Only an unaided answer. @param {string} item @param {boolean} right */
  answer: (item, right) => add(answered(copy.record, item, right, Date.now())),

  /** The days with any practice, oldest first. */
  days: () => daysOf(copy.record, Date.now()),
  today: () => dayOf(copy.record, dateOf(Date.now())),
  /** Adds one question, and the time that it took, to today. @param {number} seconds */
  noteQuestion: (seconds) => add(asked(copy.record, copy.device, seconds, Date.now())),
  /** Today's last value stands. @param {Figure} name @param {number} value */
  noteFigure: (name, value) => add(measured(copy.record, name, value, Date.now())),

  /** @param {string} name */
  best: (name) => entry(copy.record.bests, name),
  /** The lowest stands. @param {string} name @param {number} seconds */
  noteBest: (name, seconds) => add(timed(name, seconds)),

  /** @template T @param {string} name @param {T} otherwise @returns {T} */
  choice: (name, otherwise) =>
    JSON.parse(entry(copy.record.choices, name)?.[1] ?? "null") ?? otherwise,
  /** Such as the rules, or a level. The newest stands. @param {string} name @param {unknown} value */
  choose: (name, value) => add(chose(copy.record, name, value, Date.now())),

  /** @param {string} lesson */
  hasSeen: (lesson) => copy.record.lessons.includes(lesson),
  /** @param {string} lesson */
  noteSeen: (lesson) => add(saw(lesson)),

  /** Where it is kept. @returns {Keeping} */
  keeping: () => ({ state: "browser" }),
  /** Told of any change to the above, from this tab, another, or the server.
   * @param {() => void} listener @param {AbortSignal} [signal] */
  onChange(listener, signal) {
    listeners.add(listener);
    signal?.addEventListener("abort", () => listeners.delete(listener));
  },
};
