// The server's text comes in English, with the key and arguments of each sentence beside it.

import { withCommas } from "./joining.js";
import { knows, learnTheRest, say } from "./say.js";

/** @typedef {import("../protocol.js").Phrase} Phrase */

/** @param {unknown} value an argument of a phrase @returns {boolean} */
const canSay = (value) =>
  typeof value !== "object" ||
  (Array.isArray(value)
    ? value.every(canSay)
    : knows(/** @type {Phrase} */ (value).key) &&
      Object.values(/** @type {Phrase} */ (value).args ?? {}).every(canSay));

/** @param {any} value an argument of a phrase @returns {any} */
function said(value) {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return withCommas(value.map(said));
  const facts = Object.entries(value.args ?? {}).map(([name, fact]) => [name, said(fact)]);
  return say(value.key, Object.fromEntries(facts));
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
