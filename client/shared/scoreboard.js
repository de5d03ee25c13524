import { el } from "./dom.js";

/** @param {string[]} headings @param {import("./dom.js").Child[][]} rows
 * @param {number} [mine] the row to mark */
export const scoreboard = (headings, rows, mine) =>
  el(
    "table",
    {},
    el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)))),
    el(
      "tbody",
      {},
      ...rows.map((row, index) =>
        el(
          "tr",
          index === mine ? { ariaCurrent: "true" } : {},
          ...row.map((cell) => el("td", {}, cell)),
        ),
      ),
    ),
  );

export const SCORE_HEADINGS = ["Won", "Pushed", "Lost"];

/** @param {Score} score */
export const scoreCells = ({ wins, pushes, losses }) => [wins, pushes, losses].map(String);
