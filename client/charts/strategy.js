import { el } from "../shared/dom.js";
import { sentences } from "../words/joining.js";
import { say } from "../words/say.js";

/** Its legend, and its table.
 * @param {Chart} chart @param {(code: string, row: number, column: number) => Node} drawCell */
export function drawChart({ columns, rows, legend }, drawCell) {
  // A game with no dealer has one column, which is no card.
  const upcards = columns.length > 1 ? columns : [say("chart-play")];
  const headings = [say("chart-hand"), ...upcards].map((text) => el("th", { scope: "col" }, text));
  const lines = rows.map(({ kind, label, cells }, row) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, say("chart-row", { kind, label })),
      ...cells.map((code, column) => drawCell(code, row, column)),
    ),
  );
  return [
    el(
      "p",
      "quiet",
      sentences(
        ...Object.entries(legend).map(([code, meaning]) => say("chart-legend", { code, meaning })),
      ),
    ),
    el("table", "chart", el("thead", {}, el("tr", {}, ...headings)), el("tbody", {}, ...lines)),
  ];
}
