// A hand and an upcard as a question, and the verdict on its answer.

import { HandView } from "../../seats/hand.js";
import { cardName } from "../../shared/card.js";
import { el, fill } from "../../shared/dom.js";
import { actionLabel, gain, listed, worth } from "../../shared/words.js";
import { sentences } from "../../words/joining.js";
import { say } from "../../words/say.js";
import { rulesTitle } from "./rules.js";

/** @import { Action, Course, Judgement, Question } from "../strategy/types.js" */

/** @type {Action[]} */
const MOVES = ["hit", "stand", "double", "split", "surrender"];
const LEAST_SHOWN_COST = 0.1;

/** The chart's T is any card that counts ten. @param {string} label */
export const withTens = (label) => (label === "T" ? "10" : label);

/** @param {string} name @param {Hand} hand */
function place(name, hand) {
  const view = new HandView();
  view.show(hand);
  return el("div", { role: "group", ariaLabel: name }, el("b", "", name), view.element);
}

/** @param {Course} course @param {Question} question @param {string} note */
function drawDeal({ variant }, { cards, total, soft, dealer, item }, note) {
  const dealers =
    variant === "open"
      ? { cards: dealer, total: Number(item.column), soft: false }
      : { cards: [...dealer, null], total: null, soft: false };
  return el(
    "div",
    "deal",
    note && el("p", "", note),
    dealer.length > 0 && place(say("the-dealer"), dealers),
    place(say("speaker-you"), { cards, total, soft }),
  );
}

/** @param {Action} move @param {Question} question */
function whyNot(move, { cards }) {
  if (move === "surrender") return say("cannot-surrender");
  if (cards.length > 2) return say("cannot-after-draw", { move });
  return move === "split" ? say("cannot-split-unequal") : say("cannot-now");
}

/** As at a table, each move of these rules keeps its button. @param {Course} course @param {Question} question */
function movesOf({ rows }, question) {
  const { kind, moves } = question.item;
  const offered =
    kind === "insurance"
      ? moves
      : MOVES.filter((move) => rows.some((row) => row.moves.includes(move)));
  return offered.map((move) => ({
    move,
    allowed: moves.includes(move),
    why: whyNot(move, question),
  }));
}

/** Resolves to the move chosen.
 * @param {Stage} stage @param {Course} course @param {Question} question
 * @param {ChosenRules} [table] the rules of the table at which it was missed */
export function askHand(stage, course, question, table) {
  const { cards, dealer, trueCount, item } = question;
  const note = sentences(
    table && say("learn-from-table", { game: rulesTitle({ ...table, rules: {} }) }),
    trueCount !== undefined && say("learn-count-is", { count: gain(trueCount) }),
  );
  const total = worth(question);
  const insures = item.kind === "insurance";
  fill(stage.felt, drawDeal(course, question, note));
  stage.pose(
    insures ? say("prompt-insure") : say("learn-your-move", { total }),
    sentences(
      note,
      say("learn-you-hold", { total, cards: listed(cards.map(cardName)) }),
      dealer.length > 0 && say("learn-dealer-shows", { cards: listed(dealer.map(cardName)) }),
      insures ? say("prompt-insure") : say("learn-which-move"),
    ),
  );
  return stage.move(movesOf(course, question));
}

/** @param {Question} question @param {string} action */
function praise({ item: { kind, label, column }, dealer }, action) {
  if (kind === "insurance" || !dealer.length) return say("learn-right", { action });
  const hand = say("chart-row", { kind, label: withTens(label) });
  return say("learn-right-against", { action, hand, dealer: withTens(column) });
}

/** @param {string} action @param {number} cost */
const price = (action, cost) =>
  cost < LEAST_SHOWN_COST
    ? say("learn-costs-little", { action, cost: LEAST_SHOWN_COST })
    : say("learn-costs", { action, cost: Math.round(cost * 10) / 10 });

/** @param {Stage} stage @param {Question} question @param {string} answer @param {Judgement} judgement */
export function judgeHand(stage, question, answer, { right, move, why, cost }) {
  const action = actionLabel(move);
  return stage.judge({
    right,
    headline: right ? praise(question, action) : say("learn-wrong", { action }),
    detail: sentences(why, !right && cost !== undefined && price(actionLabel(answer), cost)),
  });
}
