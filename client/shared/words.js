/** @type {Record<string, string>} */
export const OUTCOMES = {
  blackjack: "Blackjack!",
  win: "Win",
  push: "Push",
  lose: "Lose",
  bust: "Bust!",
  surrender: "Gave up",
};

export const amount = new Intl.NumberFormat("en").format;

/** @param {number} chips */
export const gain = (chips) => (chips < 0 ? "−" : chips ? "+" : "") + amount(Math.abs(chips));

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} action */
export const actionLabel = (action) =>
  action[0].toUpperCase() + action.slice(1).replaceAll("_", " ");

/** @param {Score} score */
export const record = ({ wins, pushes, losses }) => `${wins}W ${pushes}P ${losses}L`;

/** @param {{total?: number | null, soft?: boolean, name?: string | null}} hand */
export const worth = ({ total, soft, name }) =>
  name ?? (total ? `${soft && total < 21 ? "soft " : ""}${total}` : "");

/** Keeps a right-to-left name from reordering the sentence. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {number} value */
export function signed(value, digits = 0) {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) ? (value < 0 ? "−" : "+") + size : size;
}

/** @param {number} share */
export const percent = (share, digits = 0) => `${(share * 100).toFixed(digits)}%`;

/** @param {number | null} edge in per cent */
export const houseEdge = (edge) =>
  edge === null
    ? ""
    : `${edge < 0 ? "Player's" : "House"} edge with best play: ${Math.abs(edge).toFixed(2)}%.`;

/** The selector after each suit keeps a phone from drawing it as an emoji. @param {string[]} codes */
export const cardText = (codes) =>
  codes
    .map(([suit, rank]) => `${rank === "T" ? 10 : rank}${"♠♥♦♣"["SHDC".indexOf(suit)]}\ufe0e`)
    .join(" ");

/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

/** @param {number} place */
export const ordinal = (place) => place + SUFFIXES[ordinals.select(place)];
