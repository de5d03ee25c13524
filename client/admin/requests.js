// The operator's routes. The token lasts as long as the tab, and leaves only in a header.

import { api } from "../shared/api.js";

const KEY = "upcard.admin";
let token = "";

try {
  token = sessionStorage[KEY] ?? "";
} catch {}

export const isSignedIn = () => Boolean(token);

/** @param {string} route @param {object} [body] */
export const ask = (route, body) => api(`admin/${route}`, body, undefined, token);

/** Where storage is blocked, it lasts as long as the page. An empty one signs out.
 * @param {string} given */
export function keepToken(given) {
  token = given;
  try {
    sessionStorage[KEY] = given;
  } catch {}
}

/** @param {string} pasted */
export async function signIn(pasted) {
  // A token is ASCII, and a header could not carry what pasting may add.
  const given = pasted.replace(/[^ -~]/g, "").trim();
  if (!given) throw new Error("That is not the admin token.");
  await api("admin/status", undefined, undefined, given);
  keepToken(given);
}

/** @param {"tables" | "players"} kind @param {string} route @param {number} pages
 * @returns {Promise<{rows: any[], more: boolean}>} */
export async function askPages(kind, route, pages, name = "") {
  // A row that moves meanwhile may be on two pages.
  const rows = new Map();
  let offset = 0;
  for (let read = 0; read < pages && offset !== null; read++) {
    const page = await ask(`${route}?${new URLSearchParams({ name, offset: String(offset) })}`);
    for (const row of page[kind]) rows.set(row.id, row);
    offset = page.next;
  }
  return { rows: [...rows.values()], more: Boolean(offset) };
}
