// The one figure: what my play gives away against the chart's, in chips for each 100 bet.

import { el } from "../../shared/dom.js";
import { LOCALE, say, sayWith } from "../../words/say.js";

/** @import { Standing } from "../strategy/types.js" */

export const chips = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 2 }).format;

/** Before any answer it would be all guesswork. @param {Standing} standing */
export const hasFigure = ({ cells }) => cells.flat().some((cell) => cell !== "unseen");

/** @param {Standing} standing */
export const drawFigure = ({ cost, assumed }) =>
  el(
    "p",
    "the-figure",
    ...sayWith("learn-figure", { cost: el("b", "", chips(cost)) }),
    assumed > 0 && el("small", "", say("learn-assumed")),
  );
