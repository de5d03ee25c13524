import { api } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { houseEdge } from "../shared/words.js";
import { sentences } from "../words/joining.js";
import { say } from "../words/say.js";

/** @param {Chart} chart */
function drawChart({ columns, rows, legend }) {
  // A game with no dealer has one column, which is no card.
  const upcards = columns.length > 1 ? columns : [say("chart-play")];
  const headings = [say("chart-hand"), ...upcards].map((text) => el("th", { scope: "col" }, text));
  const lines = rows.map(({ kind, label, cells }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, say("chart-row", { kind, label })),
      ...cells.map((code) => el("td", { className: `play-${code[0]}`, title: legend[code] }, code)),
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

/** Basic strategy for the table's own rules, worked out when someone unfolds it. @param {Table} table */
export function strategyChart({ preset, rules }) {
  const body = el("div", "prose");
  const folded = el("details", {}, el("summary", {}, say("chart-title")), body);
  folded.ontoggle = () => {
    if (!folded.open || body.querySelector("table")) return;
    fill(body, say("chart-working"));
    api("strategy", { preset, rules }).then(
      ({ chart, house_edge_pct }) =>
        fill(
          body,
          el("p", "", houseEdge(house_edge_pct)),
          ...(chart ? drawChart(chart) : [say("chart-none")]),
        ),
      ({ message }) => fill(body, message),
    );
  };
  return folded;
}
