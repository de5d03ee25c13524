import { say } from "../words/say.js";
import { el } from "./dom.js";
import { amount } from "./words.js";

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

export const scoreHeadings = () => [say("column-won"), say("column-pushed"), say("column-lost")];

/** @param {Score} score */
export const scoreCells = ({ wins, pushes, losses }) => [wins, pushes, losses].map(amount);
