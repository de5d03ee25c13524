// What the coach says, in brief and in full, and its tally of my reviewed decisions.

import { el } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { scoreboard } from "../shared/scoreboard.js";
import { actionLabel, amount, cardText, percent, signed } from "../shared/words.js";

/** @typedef {[headline: string, detail: string]} Brief */

/** @type {Record<string, string>} */
const CAVEATS = {
  short_shoe: "the shoe was running out",
  busy: "the server was busy",
  fault: "the server had a fault",
};

/** @param {Hint} hint @returns {Brief} */
export function hintInBrief({ best, gist, chart, caveat, ev }) {
  const move = actionLabel(best);
  if (caveat === "rule_of_thumb") return [move, `a rule of thumb. ${gist}`];
  const byChart = chart ? ` Chart: ${chart}.` : "";
  if (caveat && best in ev) return [move, `an estimate, as the shoe is short.${byChart}`];
  return [move, chart ? `best for these very cards. The chart says ${chart}.` : `${gist}.`];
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
      el("span", "", action),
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
        "Average gain for each chip bet.",
        hint.bust !== null && ` A hit busts ${percent(hint.bust)} of the time.`,
      ),
    ),
];

/** Leaves out the stands that the clock may have made: on the hand that ran out of time, and after.
 * @param {Decision[]} decisions @param {Hand["cards"]} [cards] of that hand, if they are known */
export function ownDecisions(decisions, cards) {
  const first = decisions.findIndex(
    (one) => one.action === "stand" && `${one.cards}` === `${cards}`,
  );
  return decisions.filter(({ action }, index) => action !== "stand" || index < first);
}

/** @param {Decision[]} decisions @returns {Brief} */
export function reviewInBrief(decisions) {
  const graded = decisions.filter(({ grade }) => grade);
  const mistakes = graded.filter(({ grade }) => grade === "mistake");
  const [worst] = mistakes.sort((a, b) => b.cost - a.cost);
  const byChart = graded.find(({ grade }) => grade === "chart");
  const share = graded.length < decisions.length && `${graded.length} of ${decisions.length}`;
  if (!decisions.length) return ["No review", "this round had nothing to grade."];
  if (!graded.length) return ["Not graded", `${CAVEATS[decisions[0].caveat ?? "busy"]}.`];
  const howMany = share ? ` ${share} graded.` : "";
  if (worst)
    return [
      mistakes.length > 1 ? `${mistakes.length} mistakes` : "1 mistake",
      `${worst.best} was better than ${worst.action}.${howMany}`,
    ];
  if (share) return ["Partly graded", `no mistake in ${share} decisions.`];
  if (byChart)
    return ["No mistake", `the chart says ${byChart.action}; here ${byChart.best} was best.`];
  if (graded.some(({ grade }) => grade === "hint")) return ["No mistake", "you followed the hint."];
  return ["Best play", "you chose right throughout."];
}

/** @param {Decision} decision */
function verdict({ best, cost, chips, grade, chart, caveat }) {
  if (!grade)
    return `. That is not graded, as ${CAVEATS[caveat ?? "busy"]}. The chart says ${best}.`;
  const price =
    chips === null ? `${percent(cost, 1)} of a bet` : `${amount(Number(chips.toFixed(2)))} chips`;
  const byChart = chart ? ` The chart says ${chart}.` : "";
  const judged = {
    best: `, the best play.${byChart}`,
    chart: `, as the chart says: no mistake. With these very cards, ${best} was better by ${price}.`,
    hint: `, as the hint said: no mistake. Cards that came out after it made ${best} better by ${price}.`,
    mistake: `, and ${best} was best. That costs ${price} on average.${byChart}`,
  }[grade];
  return caveat ? `${judged} This is an estimate, as ${CAVEATS[caveat]}.` : judged;
}

/** @param {Decision[]} decisions */
export function drawReview(decisions) {
  const latest = accuracyByDay().slice(0, 1);
  return [
    ...decisions.map((one) =>
      el("p", "", `With ${cardText(one.cards)} you chose ${one.action}${verdict(one)}`),
    ),
    !decisions.length && el("p", "", "This round had no decision that the coach can grade."),
    latest.length > 0 && scoreboard(ACCURACY_HEADINGS, latest),
  ];
}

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
