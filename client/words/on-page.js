// Messages that are not plain text on the page.

import { say, sayWith } from "./say.js";

/** Only the value is seen. A screen reader gets the whole message.
 * @param {string} key @param {string} name of its one argument @param {string} value */
export function readOutAround(key, name, value) {
  return sayWith(key, { [name]: new Text(value) }).map((part) =>
    part instanceof Node
      ? part
      : Object.assign(document.createElement("span"), { className: "unseen", textContent: part }),
  );
}

/** For `content: var(--key)`. @param {string[]} keys */
export function lendToStyles(...keys) {
  for (const key of keys)
    document.documentElement.style.setProperty(`--${key}`, JSON.stringify(say(key)));
}
