// What this browser remembers between visits.

/** What storage refused, being blocked or full. It lasts as long as the page.
 * @type {Record<string, string>} */
const unsaved = {};

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    // Each frame asks for names that are not there, and an exception for each is slow.
    const text = unsaved[name] ?? localStorage[`upcard.${name}`];
    return text ? JSON.parse(text) : otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  unsaved[name] = JSON.stringify(value);
  try {
    localStorage[`upcard.${name}`] = unsaved[name];
    delete unsaved[name];
  } catch {}
}

/** @param {string[]} names */
export function forget(...names) {
  for (const name of names) delete unsaved[name];
  try {
    for (const name of names) localStorage.removeItem(`upcard.${name}`);
  } catch {}
}
