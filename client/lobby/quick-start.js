// The ways to a table that take one tap, and a name if there is none yet.

import { ensureName } from "../account/name.js";
import { api, leaveFor, tableUrl } from "../shared/api.js";

const AGAINST_BOTS = { preset: "party", format: "knockout", private: true };

export async function playBots() {
  if (!(await ensureName())) return;
  const { key } = await api("tables", AGAINST_BOTS);
  await leaveFor(`${tableUrl(key)}#bots`);
}

export async function playNow() {
  if (!(await ensureName())) return;
  const { key } = await api("play-now", { preset: "vegas" });
  await leaveFor(`${tableUrl(key)}#sit`);
}
