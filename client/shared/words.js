/** @type {Record<string, string>} */
export const OUTCOMES = {
  blackjack: "Blackjack!",
  win: "Win",
  push: "Push",
  lose: "Lose",
  bust: "Bust!",
  surrender: "Gave up",
};

/** @param {number} chips */
export const amount = (chips) => chips.toLocaleString("en");

/** @param {number} chips */
export const gain = (chips) => (chips < 0 ? "−" : chips ? "+" : "") + amount(Math.abs(chips));

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Score} score */
export const record = ({ wins, pushes, losses }) => `${wins}W ${pushes}P ${losses}L`;

/** @param {{total?: number | null, soft?: boolean, name?: string | null}} hand */
export const worth = ({ total, soft, name }) =>
  name ?? (total ? `${soft && total < 21 ? "soft " : ""}${total}` : "");

/** Keeps a right-to-left name from reordering the sentence. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;
