import { api } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { houseEdge } from "../shared/words.js";

/** @param {Chart} chart */
function drawChart({ columns, rows, legend }) {
  const headings = ["Your hand", ...columns].map((text) => el("th", { scope: "col" }, text));
  const lines = rows.map(({ kind, label, cells }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, `${kind} ${label}`),
      ...cells.map((code) => el("td", { className: `play-${code[0]}`, title: legend[code] }, code)),
    ),
  );
  return [
    el(
      "p",
      "quiet",
      Object.entries(legend)
        .map(([code, meaning]) => `${code}: ${meaning}.`)
        .join(" "),
    ),
    el("table", "chart", el("thead", {}, el("tr", {}, ...headings)), el("tbody", {}, ...lines)),
  ];
}

/** Basic strategy for the table's own rules, worked out when someone unfolds it. @param {Table} table */
export function strategyChart({ preset, rules }) {
  const body = el("div", "prose");
  const folded = el("details", {}, el("summary", {}, "Strategy chart"), body);
  folded.ontoggle = () => {
    if (!folded.open || body.querySelector("table")) return;
    fill(body, "Working it out…");
    api("strategy", { preset, rules }).then(
      ({ chart, house_edge_pct }) =>
        fill(
          body,
          el("p", "", houseEdge(house_edge_pct)),
          ...(chart ? drawChart(chart) : ["This game has no strategy chart."]),
        ),
      ({ message }) => fill(body, message),
    );
  };
  return folded;
}
