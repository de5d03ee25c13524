// The server's text comes in English, with the key and arguments of each sentence beside it.

import { withCommas } from "./joining.js";
import { DIRECTION, knows, learnTheRest, say } from "./say.js";

/** @typedef {import("../protocol.js").Phrase} Phrase */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @param {unknown} value an argument of a phrase @returns {boolean} */
const canSay = (value) =>
  typeof value !== "object" ||
  (Array.isArray(value)
    ? value.every(canSay)
    : knows(/** @type {Phrase} */ (value).key) &&
      Object.values(/** @type {Phrase} */ (value).args ?? {}).every(canSay));

/** @param {any} value an argument of a phrase @returns {any} */
function said(value) {
  // Such a name would turn the whole sentence round.
  if (typeof value === "string" && DIRECTION === "ltr" && RIGHT_TO_LEFT.test(value))
    return `\u200e\u2068${value}\u2069`;
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return withCommas(value.map(said));
  const facts = Object.entries(value.args ?? {}).map(([name, fact]) => [name, said(fact)]);
  const text = say(value.key, Object.fromEntries(facts));
  // A bot's name is taken apart for its initial and its number, so it holds no unseen marks.
  return value.key === "name-numbered" ? text.replace(/\p{Cf}/gu, "") : text;
}

/**
 * Puts the page's language in place of the server's English, wherever `words` stands beside it.
 * @param {any} data @returns {boolean} whether the page had all the words
 */
export function reword(data) {
  if (!data || typeof data !== "object") return true;
  const { words, ...fields } = data;
  let whole = Object.values(fields).map(reword).every(Boolean);
  // An added game may have a rule of that name.
  for (const [path, phrase] of Object.entries(words?.constructor === Object ? words : {})) {
    const [field, inner] = path.split(".");
    if (!phrase?.key || !canSay(phrase)) whole = false;
    else if (inner) data[field][inner] = said(phrase);
    else data[field] = said(phrase);
  }
  return whole;
}

/** Like `reword`, but it waits for any words that the page lacks.
 * @template T @param {T} data @returns {Promise<T>} */
export async function inMyLanguage(data) {
  if (!reword(data) && document.documentElement.lang !== "en")
    await learnTheRest().then(() => reword(data), console.warn);
  return data;
}
