import { drawChart } from "../charts/strategy.js";
import { api } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { houseEdge } from "../shared/words.js";
import { say } from "../words/say.js";

/** @param {Chart} chart */
const drawPlays = (chart) =>
  drawChart(chart, (code) =>
    el("td", { className: `play-${code[0]}`, title: chart.legend[code] }, code),
  );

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
          ...(chart ? drawPlays(chart) : [say("chart-none")]),
        ),
      ({ message }) => fill(body, message),
    );
  };
  return folded;
}
