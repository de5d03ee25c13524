// Counting practice: its record at each table, its question and its lesson.

import { button, el } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { scoreboard } from "../shared/scoreboard.js";
import { openSheet } from "../shared/sheet.js";
import { cardText, gain, isolated } from "../shared/words.js";
import { say } from "../words/say.js";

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
  answered ? say("quiz-score", { right, count: answered }) : "";

/** @param {string} sign @param {string} label @param {() => void} act */
const key = (sign, label, act) => Object.assign(button(sign, act), { ariaLabel: label });

/** Asks for the running count. It has keys of its own, as many phone keypads lack a minus. */
export class Quiz {
  #guess = el("input", { type: "number", required: true, ariaLabel: say("quiz-field") });
  #round = 0;

  /** @param {(guess: number) => void} answer @param {() => void} explain */
  constructor(answer, explain) {
    this.#guess.onfocus = () => this.#guess.select();
    this.form = el(
      "form",
      { hidden: true },
      button(say("quiz-ask"), explain, "lines"),
      key("−", say("quiz-less"), () => this.#guess.stepDown()),
      this.#guess,
      key("+", say("quiz-more"), () => this.#guess.stepUp()),
      el("button", "primary", say("quiz-check")),
    );
    this.form.onsubmit = (event) => {
      event.preventDefault();
      answer(this.#guess.valueAsNumber);
    };
  }

  /** @param {number} round @param {number} from the count that the round began with */
  prepare(round, from) {
    if (round !== this.#round) this.#guess.valueAsNumber = from;
    this.#round = round;
  }
}

const TAGS = { "2 3 4 5 6": 1, "7 8 9": 0, "10 J Q K A": -1 };

/** @param {string} standing how the count or my answers stand now, if at all */
export function openLesson(standing) {
  const sheet = openSheet(
    say("lesson-title"),
    standing && el("h3", "", standing),
    el("p", "", say("lesson-start")),
    scoreboard(
      [say("lesson-card"), say("lesson-counts")],
      Object.entries(TAGS).map(([cards, tag]) => [isolated(cards), gain(tag)]),
    ),
    el("p", "", say("lesson-carry", { cards: cardText(["S5", "HK", "D3", "C8"]) })),
    el("p", "", say("lesson-true-count")),
    button(say("lesson-done"), () => sheet.close(), "primary"),
  );
}
