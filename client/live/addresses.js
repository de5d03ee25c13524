// The ways to a table: its links, and its code.

import { api, tableUrl } from "../shared/api.js";
import { recall } from "../shared/memory.js";

/** The address that the host picked, for as long as the machine has it.
 * @param {Links["choices"]} choices */
export const picked = (choices) => choices?.find((root) => root === recall("address", ""));

/** @param {Links} links */
export function addresses({ key, url, watch_key, watch_url, source, choices }) {
  const root = picked(choices);
  if (root) return { play: key && `${root}/t/${key}`, watch: `${root}/t/${watch_key}` };
  // Only the page can see the sub-path that a proxy has put it under.
  if (source !== "request") return { play: url, watch: watch_url };
  return { play: key && tableUrl(key), watch: tableUrl(watch_key) };
}

/** Asking again gives the same code, and renews it.
 * @param {string} key to play @returns {Promise<{code: string, seconds: number}>} */
export const askForCode = (key) => api(`tables/${key}/code`, {});

/** @param {string} code */
export const inTwoGroups = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** The front page, where a code goes, as one would type it. @param {string} link to a table */
export const addressToType = (link) => link.replace(/^https?:\/\/|\/t\/[^/]*$/g, "");
