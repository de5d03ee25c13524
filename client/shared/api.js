import { inMyLanguage } from "../words/from-server.js";
import { say } from "../words/say.js";
import { find } from "./dom.js";

/** The site's root, which a reverse proxy may have put under any path. */
export const ROOT = new URL(find("html").dataset.root ?? "", location.href);

/** @param {string} key */
export const tableUrl = (key) => new URL(`t/${key}`, ROOT).href;

/**
 * Rejects with a message that is fit to show, and the refusal's code as its `cause`.
 * @param {string} route @param {object} [body] @returns {Promise<any>}
 */
export async function api(route, body, method = body ? "POST" : "GET", token = "") {
  const response = await fetch(new URL(`api/${route}`, ROOT), {
    method,
    headers: {
      "Content-Type": "application/json",
      // A proxy may need `Authorization` for a sign-in of its own.
      ...(token && { "Upcard-Token": token }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(10_000),
  }).catch(() => null);
  const answer = await response?.json().then(inMyLanguage, () => null);
  if (response?.ok) return answer;
  const message = answer?.message ?? say("server-unreachable");
  throw new Error(message, { cause: answer?.code });
}

/** Resolves only if the visitor comes back, so the pressed button stays busy while the next page loads.
 * @param {string} url @returns {Promise<unknown>} */
export function leaveFor(url) {
  location.assign(url);
  return new Promise((back) => addEventListener("pageshow", back, { once: true }));
}

/** @returns {Promise<Me | null>} */
export const whoAmI = async () => (await api("session")).me;
