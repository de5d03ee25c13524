// The catalogue, in the page's language. The page comes with the messages that it needs at first.

import { FluentBundle, FluentResource } from "../words/fluent.js";

/** @typedef {Record<string, string | number | null | undefined>} Facts */

/** There is none in Node, where tests `learn` the words themselves. */
const given = /** @type {HTMLTemplateElement | undefined} */ (
  globalThis.document?.querySelector("#words")
);

/** A language with no region of its own takes the browser's: Mexico writes 1.5, and Spain 1,5.
 * @param {string} tag */
function inMyRegion(tag) {
  const { language, region } = new Intl.Locale(tag);
  const mine = new RegExp(`\\b${language}-([A-Z]{2}|\\d{3})\\b`);
  return `${new Intl.Locale(tag, { region: region ?? `${navigator.languages}`.match(mine)?.[1] })}`;
}

export const LOCALE = given ? inMyRegion(`${given.dataset.locale}`) : "en-GB";
export const DIRECTION = globalThis.document?.dir === "rtl" ? "rtl" : "ltr";

const ordinals = new Intl.PluralRules(LOCALE, { type: "ordinal" });
const bundle = new FluentBundle(LOCALE, {
  // Among right-to-left words, even a number or a card must be kept in its own order.
  useIsolating: DIRECTION === "rtl",
  functions: { ORDINAL: ([place]) => ordinals.select(Number(place.valueOf())) },
});

/** @param {string} fluent */
export const learn = (fluent) =>
  bundle.addResource(new FluentResource(fluent), { allowOverrides: true });

learn(given?.content.textContent ?? "");

/** @type {Record<string, Promise<unknown>>} */
const fetched = {};

/** Fetches the words of the table's extras and the server's, or else those of a part, such as
 * `.host`. After a failure it tries again. */
export function learnTheRest(part = "") {
  const address = `${given?.dataset.rest}`.replace(/\.ftl$/, `${part}.ftl`);
  fetched[part] ??= fetch(address, { signal: AbortSignal.timeout(30_000) })
    .then(async (answer) => (answer.ok ? learn(await answer.text()) : Promise.reject(answer)))
    .catch((failure) => {
      delete fetched[part];
      throw failure;
    });
  return fetched[part];
}

/** @param {string} key */
export const knows = (key) => bundle.hasMessage(key);

/** @param {string} key @param {Facts} [facts] */
export function say(key, facts) {
  const pattern = bundle.getMessage(key)?.value;
  /** @type {Error[]} */
  const faults = [];
  const text = pattern && bundle.formatPattern(pattern, /** @type {{}} */ (facts), faults);
  if (!text || faults.length) console.error(key, ...faults);
  // One that starts with an argument needs a mark, to keep its direction inside another message.
  return (DIRECTION === "rtl" ? text?.replace(/^\u2068/, "\u200f$&") : text) ?? "";
}

/** A message with elements in it, as a list of children.
 * @param {string} key @param {Record<string, Node | string>} parts */
export function sayWith(key, parts) {
  const blanks = Object.fromEntries(Object.keys(parts).map((name) => [name, `\0${name}\0`]));
  // Each element isolates itself.
  return say(key, blanks)
    .split(/\u2068?\0(\w+)\0\u2069?/)
    .flatMap((piece, index) => (index % 2 ? parts[piece] : piece || []));
}
