// How the page's language puts whole messages side by side. Whatever is empty is left out.

import { LOCALE, say } from "./say.js";

/** @typedef {string | false | null | undefined} Maybe */

const COMMAS = new Intl.ListFormat(LOCALE, { style: "narrow" });

/** @param {Maybe[]} texts */
const present = (texts) => texts.flatMap((text) => text || []);

/** @param {string} key @returns {(...texts: Maybe[]) => string} */
const joinedBy =
  (key) =>
  (...texts) =>
    present(texts).reduce((first, second) => (first ? say(key, { first, second }) : second), "");

export const sentences = joinedBy("two-sentences");

/** As in "Evening 2 · 10 rounds". */
export const inARow = joinedBy("two-facts");

/** As in "Ann, Bo, Cy". @param {Maybe[]} items */
export const withCommas = (items) => COMMAS.format(present(items));

/** A label as it stands inside a sentence. @param {string} label */
export const inASentence = (label) =>
  say("language-lowers-labels") === "yes" ? label.toLocaleLowerCase(LOCALE) : label;
