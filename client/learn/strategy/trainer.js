// The strategy trainer for one course. It keeps no progress: each call is given the answers so far.

import { say } from "../../words/say.js";
import { draw, shuffled } from "./chance.js";
import { Hands, totalOf, valuesOf } from "./hands.js";
import { indexPlays, itemsByRow, itemsOfCell } from "./items.js";
import { costOf, knownOf, knownOfPatch, masteryOfAll, proofsLacking } from "./knowledge.js";
import { patchesOf } from "./patches.js";
import { STEPS, stepOf } from "./path.js";
import { pick } from "./picker.js";

/** @import { Known } from "./knowledge.js" */
/** @import { Action, Answers, Course, Item, Judgement, Question, Random, Standing, TableMistake } from "./types.js" */

/** How far from its index a play is asked: mostly at the very edge. */
const FROM_THE_INDEX = [0, 0, 1, 2];

export class Trainer {
  #course;
  #random;
  #patches;
  #indexPlays;
  #hands;
  #steps;
  /** The items of each cell of the chart. */
  #cells;
  /** @type {Item | undefined} */
  #lastAsked;

  /** @param {Course} course what `POST /api/course` gave @param {Random} random */
  constructor(course, random) {
    const rows = itemsByRow(course);
    this.#course = course;
    this.#random = random;
    /** All that the chart has to teach. */
    this.items = rows.flat();
    this.#patches = patchesOf(rows);
    this.#indexPlays = indexPlays(course, this.items);
    this.#hands = new Hands(course.variant, this.items);
    const telling = this.#patches.flatMap((patch) => patch.telling);
    this.#steps = STEPS.map((name) => ({
      name,
      telling: telling.filter((item) => stepOf(item, course.variant) === name),
    })).filter((step) => step.telling.length);
    this.#cells = course.chart.rows.map(({ kind, label }) => {
      const row = this.items.filter((item) => item.kind === kind && item.label === label);
      return course.chart.columns.map((column) => itemsOfCell(row, kind, label, column));
    });
  }

  /** The next hand of the chart. @param {Answers} answers @param {number} now in milliseconds */
  next(answers, now) {
    return this.#pickFrom(this.#reached(this.#known(answers), answers), now);
  }

  /** The next index play, under rules that have any. @param {Answers} answers @param {number} now */
  nextDeviation(answers, now) {
    return this.#pickFrom(
      this.#indexPlays.flat().map((item) => knownOf(item, answers)),
      now,
    );
  }

  /** The hands that turn the chart green if all are answered rightly, but for any missed in this
   * sitting. Ask each once, and show no lesson. @param {Answers} answers */
  test(answers) {
    const items = this.#patches.flatMap((patch) => {
      const known = knownOfPatch(patch, answers);
      const unlearnt = known.filter(({ mastery }) => mastery !== "learnt");
      /** @param {Known} one */
      const isOwed = ({ item, answered }) => answered || patch.telling.includes(item);
      const owed = unlearnt.filter(isOwed);
      const more = proofsLacking(patch, known) - owed.filter(({ answered }) => !answered).length;
      const spare = shuffled(
        unlearnt.filter((one) => !isOwed(one)),
        this.#random,
      );
      return [...owed, ...spare.slice(0, Math.max(more, 0))].map(({ item }) => item);
    });
    return shuffled(items, this.#random).map((item) => this.ask(item));
  }

  /** The question of a mistake at a table with these rules, if the chart has it.
   * @param {TableMistake} mistake @returns {Question | undefined} */
  fromTable({ cards, move, ...mistake }) {
    const dealer = mistake.dealer.filter((card) => card !== null);
    const hand = valuesOf(cards);
    const column = this.#hands.columnOf(valuesOf(dealer)) ?? this.#course.chart.columns[0];
    // After a split, a pair may have been played as its total.
    const rows = [this.#hands.rowOf(hand), this.#hands.rowOf(hand, false)];
    const items = (move === "insure" || move === "decline" ? [["insurance", ""]] : rows).flatMap(
      ([kind, label]) => itemsOfCell(this.items, kind, label, column),
    );
    const item = items.find((one) => one.move === move) ?? items[0];
    const asPlayed = item && this.#hands.asPlayed(item, hand);
    if (!asPlayed) return item && this.ask(item);
    const shown = this.#course.variant === "open" ? dealer : dealer.slice(0, 1);
    return this.ask(asPlayed, { cards, dealer: shown });
  }

  /** @param {Item} item @returns {Question} */
  ask(item, dealt = this.#hands.deal(item, this.#random)) {
    const { variant } = this.#course;
    const question = { item, ...dealt, ...totalOf(valuesOf(dealt.cards), variant) };
    if (!item.count) return { ...question, step: stepOf(item, variant) };
    const [{ index, reached }, away] = [item.count, draw(FROM_THE_INDEX, this.#random)];
    return { ...question, trueCount: reached ? index + away : index - 1 - away };
  }

  /** @param {Question} question @param {string} answer one of its item's moves @returns {Judgement} */
  judge({ item, total }, answer) {
    const why = say(`learn-why-${item.reason}`, {
      total,
      dealer: item.column === "T" ? "10" : item.column,
      pair: item.label,
      busts: this.#course.dealer_busts[item.column] ?? 0,
      index: item.count?.index ?? 0,
    });
    const cost = item.costs[/** @type {Action} */ (answer)];
    return { right: answer === item.move, move: item.move, why, cost };
  }

  /** @param {Answers} answers @param {number} now @returns {Standing} */
  standing(answers, now) {
    const known = this.#known(answers);
    const byItem = new Map(known.map((one) => [one.item, one]));
    const cells = this.#cells.map((row) =>
      row.map((items) => masteryOfAll(items.flatMap((item) => byItem.get(item) ?? []))),
    );
    const [learnt, total] = [
      cells.flat().filter((cell) => cell === "learnt").length,
      cells.flat().length,
    ];
    const plays = this.#indexPlays.map((sides) => sides.map((item) => knownOf(item, answers)));
    /** @param {Known[]} some */
    const due = (some) => some.filter(({ dueAt }) => dueAt <= now).length;
    return {
      cost: costOf(known),
      assumed: costOf(known.filter(({ answered }) => !answered)),
      cells,
      learnt,
      total,
      steps: this.#path(answers),
      due: due(this.#reached(known, answers)),
      deviations: {
        // Once begun they stay open, though a cell be missed again.
        open:
          plays.length > 0 && (learnt === total || plays.flat().some(({ answered }) => answered)),
        due: due(plays.flat()),
        learnt: plays.filter((sides) => masteryOfAll(sides) === "learnt").length,
        total: plays.length,
      },
    };
  }

  /** @param {Answers} answers */
  #known(answers) {
    return this.#patches.flatMap((patch) => knownOfPatch(patch, answers));
  }

  /** A step is done once each of its telling cells has had a right answer, so a slip does not undo it.
   * @param {Answers} answers */
  #path(answers) {
    return this.#steps.map(({ name, telling }) => ({
      name,
      done: telling.every((item) => answers[item.name]?.some(({ right }) => right)),
    }));
  }

  /** The items of the steps done and of the one in hand, and any that were met out of turn.
   * @param {Known[]} known @param {Answers} answers */
  #reached(known, answers) {
    const ahead = this.#path(answers)
      .filter(({ done }) => !done)
      .slice(1)
      .map(({ name }) => name);
    return known.filter(
      ({ item, answered }) => answered || !ahead.includes(stepOf(item, this.#course.variant)),
    );
  }

  /** @param {Known[]} known @param {number} now */
  #pickFrom(known, now) {
    const others = known.filter(({ item }) => item !== this.#lastAsked);
    this.#lastAsked = pick(others, now, this.#random);
    return this.ask(this.#lastAsked);
  }
}
