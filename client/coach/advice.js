// What the coach says, in brief and in full, and its tally of my unaided decisions.

import { el } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { scoreboard } from "../shared/scoreboard.js";
import { actionLabel, cardText, dateInWords, moveName, percent, signed } from "../shared/words.js";
import { sentences } from "../words/joining.js";
import { say } from "../words/say.js";

/** @typedef {[headline: string, detail: string]} Brief */

/** @param {Hint} hint @returns {Brief} */
export function hintInBrief({ best, gist, chart, caveat, ev }) {
  const move = actionLabel(best);
  const byChart = chart && { chart: moveName(chart) };
  if (caveat === "rule_of_thumb") return [move, say("brief-thumb", { gist })];
  if (caveat && best in ev)
    return [move, sentences(say("brief-estimate"), byChart && say("brief-chart", byChart))];
  return [move, byChart ? say("brief-these-cards", byChart) : say("brief-hint", { gist })];
}

/** Bars grow from the middle: a loss to the left, a gain to the right. @param {Hint} hint */
function bars({ ev, best }) {
  const values = Object.entries(ev).sort(([, a], [, b]) => b - a);
  const widest = Math.max(1, ...values.map(([, value]) => Math.abs(value)));
  return values.map(([action, value]) => {
    const bar = el("i", value < 0 ? "loss" : "");
    bar.style.width = `${(Math.abs(value) / widest) * 50}%`;
    return el(
      "div",
      action === best ? "value best" : "value",
      el("span", "", moveName(action)),
      el("span", "bar", bar),
      signed(value, 2),
    );
  });
}

/** @param {Hint} hint */
export const drawHint = (hint) => [
  el("p", "", hint.reason),
  hint.best in hint.ev &&
    el(
      "div",
      "",
      ...bars(hint),
      el(
        "small",
        "",
        sentences(
          say("coach-bars"),
          hint.bust !== null && say("coach-bust-chance", { percent: percent(hint.bust) }),
        ),
      ),
    ),
];

/** @param {Decision[]} decisions @returns {Brief} */
export function reviewInBrief(decisions) {
  const graded = decisions.filter(({ grade }) => grade);
  const mistakes = graded.filter(({ grade }) => grade === "mistake");
  const [worst] = mistakes.sort((a, b) => b.cost - a.cost);
  const byChart = graded.find(({ grade }) => grade === "chart");
  const share = graded.length < decisions.length && {
    graded: graded.length,
    count: decisions.length,
  };
  if (!decisions.length) return [say("review-none"), say("brief-nothing")];
  if (!graded.length)
    return [say("review-not-graded"), say("brief-not-graded", { why: decisions[0].caveat ?? "" })];
  if (worst)
    return [
      say("review-mistakes", { count: mistakes.length }),
      sentences(say("brief-better", movesIn(worst)), share && say("brief-share", share)),
    ];
  if (share) return [say("review-partly"), say("brief-partly", share)];
  if (byChart) return [say("review-no-mistake"), say("brief-by-chart", movesIn(byChart))];
  if (graded.some(({ grade }) => grade === "hint"))
    return [say("review-no-mistake"), say("brief-by-hint")];
  return [say("review-best"), say("brief-best")];
}

/** @param {Decision} decision */
const movesIn = ({ action, best }) => ({ move: moveName(action), best: moveName(best) });

/** @param {Decision} decision */
function verdict(decision) {
  const { cards, cost, chips, grade, chart, caveat } = decision;
  const facts = { ...movesIn(decision), cards: cardText(cards), why: caveat ?? "" };
  if (!grade)
    return sentences(say("review-ungraded", facts), say("review-chart", { chart: facts.best }));
  const price =
    chips === null
      ? say("price-share", { percent: percent(cost, 1) })
      : say("price-chips", { chips: Number(chips.toFixed(2)) });
  const citesChart = chart && (grade === "best" || grade === "mistake");
  return sentences(
    say(`grade-${grade}`, { ...facts, price }),
    citesChart && say("review-chart", { chart: moveName(chart) }),
    caveat && say("review-estimate", facts),
  );
}

/** @param {Decision[]} decisions @param {(mistake: Decision) => Node} drill its button */
export const drawReview = (decisions, drill) => [
  ...decisions.flatMap((one) => [el("p", "", verdict(one)), one.grade === "mistake" && drill(one)]),
  !decisions.length && el("p", "", say("review-nothing")),
  ...drawAccuracy(1),
];

const DAYS_KEPT = 14;

/** Of `all` that were graded, `best` were the best move or the chart's.
 * @returns {{last: string, days: {day: string, best: number, all: number, ungraded?: number}[]}} */
const record = () => recall("accuracy", { last: "", days: [] });

/** @param {string} round names it, so that a reload or a second tab counts it once
 * @param {Decision[]} decisions */
export function tally(round, decisions) {
  const { last, days } = record();
  if (round === last || !decisions.length) return;
  const day = new Date().toDateString();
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
    dateInWords(new Date(day)),
    say("accuracy-share", { graded: all, count: all + ungraded }),
    all ? percent(best / all) : "–",
  ]);

/** @param {number} [days] how many of the latest */
export function drawAccuracy(days) {
  const rows = accuracyByDay().slice(0, days);
  const headings = [say("accuracy-day"), say("accuracy-graded"), say("accuracy-right")];
  return [rows.length > 0 && scoreboard(headings, rows), el("small", "", say("accuracy-unaided"))];
}
