// Numbers, lists and the game's own words, in the page's language.

import { DIRECTION, knows, LOCALE, say } from "../words/say.js";

const SIGNED = new Intl.NumberFormat(LOCALE, { signDisplay: "exceptZero" });
const AND = new Intl.ListFormat(LOCALE);

export const amount = new Intl.NumberFormat(LOCALE).format;

/** @param {number} chips */
export const gain = (chips) => SIGNED.format(chips).replace("-", "−");

/** As in "Ann, Bo and Cy". @param {string[]} items */
export const listed = (items) => AND.format(items);

/** An added game's own actions are their own names. @param {string} action */
export const actionLabel = (action) =>
  knows(`action-${action}`)
    ? say(`action-${action}`)
    : action[0].toUpperCase() + action.slice(1).replaceAll("_", " ");

/** For the inside of a sentence. @param {string} action */
export const moveName = (action) => (knows(`move-${action}`) ? say(`move-${action}`) : action);

/** @param {{total?: number | null, soft?: boolean}} hand */
export const isSoft = ({ total, soft }) => !!soft && !!total && total < 21;

/** @param {{total?: number | null, soft?: boolean, name?: string | null}} hand */
export const worth = ({ total, soft, name }) =>
  name ?? (isSoft({ total, soft }) ? say("soft-total", { total }) : total ? amount(total) : "");

/** Keeps a right-to-left name from reordering the sentence. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {number} value @param {number} digits @param {Intl.NumberFormatOptions} style */
const fixed = (value, digits, style) =>
  value.toLocaleString(LOCALE, {
    ...style,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

/** @param {number} value */
export const signed = (value, digits = 0) =>
  fixed(value, digits, { signDisplay: "exceptZero" }).replace("-", "−");

/** @param {number} share */
export const percent = (share, digits = 0) => fixed(share, digits, { style: "percent" });

/** @param {number | null} edge in per cent */
export const houseEdge = (edge) =>
  edge === null
    ? ""
    : say(edge < 0 ? "edge-player" : "edge-house", { percent: percent(Math.abs(edge) / 100, 2) });

/** The selector after each suit keeps a phone from drawing it as an emoji. @param {string[]} codes */
export function cardText(codes) {
  const cards = codes.map(
    ([suit, rank]) => `${rank === "T" ? 10 : rank}${"♠♥♦♣"["SHDC".indexOf(suit)]}\ufe0e`,
  );
  return DIRECTION === "rtl" ? isolated(cards.join(" ")) : cards.join(" ");
}

/** @param {number} place */
export const ordinal = (place) => say("ordinal-place", { place });

/** @param {Date} date */
export const dateInWords = (date) => date.toLocaleDateString(LOCALE, { dateStyle: "medium" });
