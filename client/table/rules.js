import { strategyChart } from "../coach/chart.js";
import { el } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";

/** @param {RulesText} rules @param {Table} table */
export function openRules({ title, sections }, table) {
  const prose = sections.flatMap(({ heading, text }) => [el("h3", "", heading), el("p", "", text)]);
  openSheet(title, el("div", "prose", ...prose), table.coach && strategyChart(table));
}
