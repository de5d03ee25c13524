// What this browser remembers between visits. Storage may be blocked or full; play goes on.

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage[`upcard.${name}`]);
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage[`upcard.${name}`] = JSON.stringify(value);
  } catch {}
}
