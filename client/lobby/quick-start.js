// The ways to a table that take one tap, and a name if there is none yet.

import { ensureName } from "../account/name.js";
import { api, leaveFor, tableUrl } from "../shared/api.js";
import { recall, remember } from "../shared/memory.js";

const PRACTICE = {
  name: "Counting practice",
  preset: "downtown",
  private: true,
  turn_seconds: null,
  coach: true,
};

export async function playNow() {
  if (!(await ensureName())) return;
  const { key } = await api("play-now", {});
  await leaveFor(`${tableUrl(key)}#sit`);
}

export async function practise() {
  if (!(await ensureName())) return;
  const key = (await lastPracticeKey()) ?? (await api("tables", PRACTICE)).key;
  remember("practiceKey", key);
  await leaveFor(`${tableUrl(key)}#practise`);
}

/** Unless that table has closed, or has been made into something else. */
async function lastPracticeKey() {
  const key = recall("practiceKey", "");
  if (!key) return undefined;
  /** @type {Listing[]} */
  const tables = (await api("me/tables")).tables;
  const last = tables.find((table) => table.key === key);
  return last?.name === PRACTICE.name && last.preset === PRACTICE.preset ? key : undefined;
}
