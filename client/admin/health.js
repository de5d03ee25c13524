// The nodes, the store and the refusals, in words.

import { el } from "../shared/dom.js";
import { amount } from "../shared/words.js";
import { counted } from "./counted.js";

/** @import { NodeStatus, ServerStatus } from "../protocol.js" */

/** Any other code is shown as it reads. @type {[RegExp, string][]} */
const KINDS = [
  [/not_admin/, "Wrong admin tokens"],
  [/bad_passphrase/, "Wrong passphrases"],
  [/bad_code/, "Wrong codes"],
  [/no_table|link_replaced|table_closed/, "Wrong or old links"],
  [/members_only/, "Not a member"],
  [/banned/, "Banned players"],
  [/needs_approval|removed|muted|locked/, "Kept out or muted by a host"],
  [/too_many/, "Too much from one address"],
  [/too_fast/, "Too fast from one player"],
  [/no_player|forgotten/, "No name given yet"],
  [/bad_name|bad_text/, "Unfit names or chat"],
  [/stale|your_turn|illegal|bad_bet|paused|seated/, "Late or impossible moves"],
  [/seat_taken|table_full/, "No free seat"],
  [/not_host|watch_only|coach_off/, "Not allowed at that table"],
  [/bad_|binary|too_large|unknown|method|not_found|no_such/, "Faulty requests"],
  [/foreign_origin/, "Requests from other sites"],
  [/unavailable/, "The store was away"],
  [/busy|server_full/, "The server was busy or full"],
  [/internal|damaged/, "Faults in the server: see its log"],
];

/** @param {number} seconds */
export const moment = (seconds) =>
  new Date(seconds * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {number} count */
export const people = (count) => `${amount(count)} ${count === 1 ? "person" : "people"}`;

/** Commonest first. @param {NodeStatus[]} nodes */
function refusals(nodes) {
  /** @type {Record<string, number>} */
  const totals = {};
  for (const [code, count] of nodes.flatMap((node) => Object.entries(node.refusals))) {
    const kind = KINDS.find(([codes]) => codes.test(code))?.[1] ?? code.replaceAll("_", " ");
    totals[kind] = (totals[kind] ?? 0) + count;
  }
  const rows = Object.entries(totals)
    .sort((a, b) => b[1] - a[1])
    .map(([kind, count]) => el("tr", "", el("td", "", kind), el("td", "", amount(count))));
  return rows.length ? el("table", "", ...rows) : el("p", "quiet", "None.");
}

/** @param {NodeStatus} node */
const nodeLine = (node) =>
  el(
    "p",
    "",
    `${people(node.people)}, ${counted(node.tables, "table")}, ${counted(node.sockets, "socket")}`,
    el("br"),
    el("small", "", `Node “${node.id}”, up since ${moment(node.started_at)}`),
  );

/** @param {ServerStatus} status */
export const health = ({ nodes, store, members_only }) => [
  el("p", "", members_only ? "Only members can host, or see the lobby." : "Open to everyone."),
  el("h3", "", "Store"),
  store.available
    ? el("p", "", `It answers in ${store.answer_ms} ms.`)
    : el("p", "problem", "It does not answer. Play waits until it is back."),
  ...store.risks.map((risk) => el("p", "warning", risk)),
  el("h3", "", "Nodes"),
  ...nodes.map(nodeLine),
  el("h3", "", "Refusals since the start"),
  refusals(nodes),
];
