import { el } from "./dom.js";

/** @param {string[]} headings @param {import("./dom.js").Child[][]} rows */
export const scoreboard = (headings, rows) =>
  el(
    "table",
    {},
    el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, ...rows.map((row) => el("tr", {}, ...row.map((cell) => el("td", {}, cell))))),
  );

export const SCORE_HEADINGS = ["Won", "Pushed", "Lost"];

/** @param {Score} score */
export const scoreCells = ({ wins, pushes, losses }) => [wins, pushes, losses].map(String);
