import { find } from "./dom.js";

/** The site's root, which a reverse proxy may have put under any path. */
export const ROOT = new URL(find("html").dataset.root ?? "", location.href);

/** @param {string} key */
export const tableUrl = (key) => new URL(`t/${key}`, ROOT).href;

/**
 * Rejects with a message that is fit to show.
 * @param {string} route @param {object} [body] @returns {Promise<any>}
 */
export async function api(route, body, method = body ? "POST" : "GET") {
  const response = await fetch(new URL(`api/${route}`, ROOT), {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(10_000),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  throw new Error(answer?.message ?? "The server cannot be reached. Try again in a moment.");
}

/** @returns {Promise<Me | null>} */
export const whoAmI = async () => (await api("session")).me;
