// The six characters that stand for a table's link.

import { api } from "./api.js";

/** Asking again gives the same code, and renews it.
 * @param {string} key to play @returns {Promise<{code: string, seconds: number}>} */
export const askForCode = (key) => api(`tables/${key}/code`, {});

/** @param {string} code */
export const inTwoGroups = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** The front page, where a code goes, as one would type it. @param {string} link to a table */
export const addressToType = (link) => link.replace(/^https?:\/\/|\/t\/[^/]*$/g, "");
