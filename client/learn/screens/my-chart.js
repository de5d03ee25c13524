// How far I have come: the figure, the chart cell by cell, the lines by day, and the path.

import { drawLine } from "../../charts/line.js";
import { drawChart } from "../../charts/strategy.js";
import { el } from "../../shared/dom.js";
import { openSheet, toggle } from "../../shared/sheet.js";
import { amount, dateInWords } from "../../shared/words.js";
import { say } from "../../words/say.js";
import { progress } from "../progress/progress.js";
import { chips, drawFigure, hasFigure } from "./figure.js";
import { withTens } from "./hand.js";
import { lessonText, lessonTitle } from "./lessons.js";

/** @import { Figure } from "../progress/types.js" */
/** @import { Course, Mastery, Standing } from "../strategy/types.js" */

/** @type {Mastery[]} */
const MARKED = ["learnt", "learning", "missed"];

/** @param {Mastery} mastery */
const masteryName = (mastery) => say("learn-mastery", { mastery });

/** A hand that I have not met keeps its move to itself, until I ask.
 * @param {Course["chart"]} chart @param {Mastery[][]} cells */
function drawMyChart({ columns, rows, legend }, cells) {
  const chart = {
    legend,
    columns: columns.map(withTens),
    rows: rows.map((row) => ({ ...row, label: withTens(row.label) })),
  };
  const names = Object.fromEntries(
    [...new Set(cells.flat())].map((one) => [one, masteryName(one)]),
  );
  const [letters, table] = drawChart(chart, (code, row, column) => {
    const mastery = cells[row][column];
    return el("td", `cell-${mastery}`, el("b", "", code), el("span", "unseen", names[mastery]));
  });
  return [
    el("p", "marks-key", ...MARKED.map((one) => el("span", `cell-${one}`, masteryName(one)))),
    table,
    letters,
    cells.flat().includes("unseen") &&
      toggle(say("learn-show-all"), false, (on) => table.classList.toggle("revealed", on)),
  ];
}

/** @param {Figure} figure @param {(value: number) => string} format */
function drawDays(figure, format) {
  const days = progress.days().filter((day) => day[figure] !== undefined);
  const series = days.map((day) => day[figure] ?? 0);
  if (!days.length) return [];
  const [first, last] = [series[0], series[series.length - 1]].map(format);
  const since = dateInWords(new Date(`${days[0].date}T12:00`));
  return [
    el("h3", "", say("learn-by-day", { figure })),
    days.length > 1
      ? drawLine(series, say("learn-line", { first, since, last }))
      : el("p", "quiet", say("learn-no-line", { last })),
  ];
}

/** @param {Standing["steps"]} steps */
const drawPath = (steps) =>
  steps.map(({ name, done }) => {
    const title = lessonTitle(name);
    const heading = el("summary", "", done ? say("learn-step-done", { title }) : title);
    return el("details", "prose", heading, ...lessonText(name));
  });

/** @param {Study} study */
export function openMyChart(study) {
  const standing = study.takeStock();
  const { cells, learnt, total, steps } = standing;
  openSheet(
    say("learn-my-chart"),
    hasFigure(standing) && drawFigure(standing),
    ...drawDays("cost", chips),
    ...drawDays("pace", (pace) => amount(Math.round(pace))),
    el("h3", "", say("learn-hands-learnt", { learnt, total })),
    ...drawMyChart(study.course.chart, cells),
    el("h3", "", say("learn-lessons")),
    el("div", "", ...drawPath(steps)),
  );
}
