// The learner's progress, as the drills read and change it. Each change is saved in the browser
// at once, and goes to the server later.
// A name (of an item, a lesson, a best or a choice) is 1 to 32 plain ASCII characters: see `NAME`.

import { answered, asked, chose, measured, saw, timed } from "./changes.js";
import { LocalCopy } from "./local-copy.js";
import { answersOf, choiceOf, dateOf, dayOf, daysOf } from "./reading.js";
import { entry } from "./record.js";
import { Sync } from "./sync.js";

/** @import { Figure, ProgressRecord } from "./types.js" */

const changes = new EventTarget();
const changed = () => changes.dispatchEvent(new Event("change"));

const copy = new LocalCopy(changed);
const sync = new Sync(copy, changed);

/** @param {ProgressRecord} change */
function add(change) {
  copy.add(change);
  sync.soon();
}

function refresh() {
  copy.reread();
  sync.refresh();
}

refresh();
addEventListener("online", refresh);
document.addEventListener("visibilitychange", () => (document.hidden ? sync.now() : refresh()));
addEventListener("storage", ({ key }) => {
  if (key !== null && key !== "upcard.progress" && key !== "upcard.claimed") return;
  const { player } = copy.kept;
  copy.reread();
  if (copy.kept.player !== player) sync.refresh();
});

export const progress = {
  /** Each item's newest eight answers, oldest first. Read it once for a question, not once for a cell. */
  answers: () => answersOf(copy.kept.record, Date.now()),
  /** Only an unaided answer. @param {string} item @param {boolean} right */
  answer: (item, right) => add(answered(copy.kept.record, item, right, Date.now())),

  /** The days with any practice, oldest first. */
  days: () => daysOf(copy.kept.record, Date.now()),
  today: () => dayOf(copy.kept.record, dateOf(Date.now())),
  /** Adds one question, and the time that it took, to today. @param {number} seconds */
  noteQuestion: (seconds) => add(asked(copy.kept.record, copy.kept.device, seconds, Date.now())),
  /** Today's last value stands. @param {Figure} name @param {number} value */
  noteFigure: (name, value) => add(measured(copy.kept.record, name, value, Date.now())),

  /** @param {string} name */
  best: (name) => entry(copy.kept.record.bests, name),
  /** The lowest stands. @param {string} name @param {number} seconds */
  noteBest: (name, seconds) => add(timed(name, seconds)),

  /** @template T @param {string} name @param {T} otherwise @returns {T} */
  choice: (name, otherwise) => choiceOf(copy.kept.record, name, otherwise),
  /** Such as the rules, or a level. The newest stands. @param {string} name @param {unknown} value */
  choose: (name, value) => add(chose(copy.kept.record, name, value, Date.now())),

  /** @param {string} lesson */
  hasSeen: (lesson) => copy.kept.record.lessons.includes(lesson),
  /** @param {string} lesson */
  noteSeen: (lesson) => add(saw(lesson)),

  /** Where it is kept. */
  keeping: () => sync.keeping,
  /** For when this page has given a name, or used a recovery code. */
  refresh,
  /** Told of any change to the above, from this tab, another, or the server.
   * @param {() => void} listener @param {AbortSignal} [signal] */
  onChange: (listener, signal) => changes.addEventListener("change", listener, { signal }),
};
