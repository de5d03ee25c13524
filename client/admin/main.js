// The operator's page.

import { button, el, fill, find, redraw, write } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { closeSheet, field, form } from "../shared/sheet.js";
import { isolated } from "../shared/words.js";
import { counted } from "./counted.js";
import { health, moment, people } from "./health.js";
import { entry, List } from "./list.js";
import { ask, isSignedIn, keepToken, signIn } from "./requests.js";
import { openTable, playerEntry } from "./sheets.js";
import { isHandled } from "./steady-redraw.js";

/** @import { AdminPlayer, AdminTable, ServerStatus } from "../protocol.js" */

const REFRESH_MS = 4000;
const TYPING_MS = 150;
/** Enough that litter, being newest, does not push the live tables off the list. */
const TABLE_PAGES = 4;

const allTables = () => tables.rows;
/** @type {List<AdminTable>} */
const tables = new List("#tables", "tables", "tables", tableGroups, TABLE_PAGES);
/** @type {List<AdminPlayer>} */
const found = new List("#found", "players", "players", (rows) =>
  found.name && !rows.length
    ? [el("p", "quiet", "No name has a word that starts like that.")]
    : rows.map((player) => playerEntry("found", player, allTables)),
);
/** @type {List<AdminPlayer>} */
const bans = new List("#bans", "players", "bans", (rows) => [
  el("h3", "", rows.length ? "Banned" : "Nobody is banned"),
  ...rows.map((player) => playerEntry("bans", player, allTables)),
]);

/** @param {AdminTable} table */
const stateOf = (table) =>
  table.closed ? "Closed" : table.seated + table.watchers ? "Live" : "Idle";

/** @param {AdminTable} table */
function tableEntry(table) {
  const { id, host, owner, seated, watchers } = table;
  const live = stateOf(table) === "Live";
  const banned = bans.rows.some((player) => player.id === host?.id);
  const role = banned ? "Banned host" : host?.id === owner?.id ? "Host" : "Standing in as host";
  const facts = [
    host ? `${role}: ${isolated(host.name)}` : "No host",
    table.private && "Private",
    table.title,
    live ? watchers && `${watchers} watching` : moment(table.used_at),
  ];
  const mark = live ? `${seated} seated` : stateOf(table);
  return entry(`table-${id}`, table, mark, facts, () => openTable(table, allTables));
}

/** @param {AdminTable[]} rows */
function tableGroups(rows) {
  if (!rows.length) return [el("p", "quiet", "No tables yet.")];
  return ["Live", "Idle", "Closed"].flatMap((state) => {
    const group = rows.filter((table) => stateOf(table) === state);
    // By last use, live tables would keep changing places.
    if (state === "Live") group.sort((a, b) => a.name.localeCompare(b.name));
    return [group.length > 0 && el("h3", "", state), ...group.map(tableEntry)];
  });
}

/** @param {string} text */
async function postNotice(text) {
  const posted = await ask("notice", { text });
  notify(posted.text ? "Everyone sees the notice now." : "The notice is cleared.");
  refresh();
}

/** @param {ServerStatus} status */
function draw(status) {
  const { nodes, store, notice } = status;
  const summary = [
    people(nodes.reduce((sum, node) => sum + node.people, 0)),
    counted(tables.rows.filter((table) => stateOf(table) === "Live").length, "live table"),
    counted(nodes.length, "node"),
    `Store ${store.available ? (store.risks.length ? "at risk" : "OK") : "away"}`,
    notice && "Notice up",
  ];
  write(find("#summary"), summary.filter(Boolean).join(" · "));
  fill(find("#health"), ...health(status));
  redraw(find("#posted"), notice, () => [
    notice && el("p", { className: "warning", dir: "auto" }, notice),
    notice && button("Clear the notice", () => postNotice("").catch(notify)),
  ]);
  if (store.available) for (const list of [tables, found, bans]) list.draw();
}

let timer = 0;
let refreshes = 0;

/** @param {boolean} [unasked] */
async function refresh(unasked) {
  const mine = ++refreshes;
  clearTimeout(timer);
  try {
    // First and alone: it answers while the store is away, and a stale token is one wrong guess.
    const status = await ask("status");
    const lists = status.store.available ? [tables, found, bans] : [];
    const loads = await Promise.allSettled(lists.map((list) => list.load()));
    if (mine !== refreshes) return;
    if (!(unasked && isHandled())) draw(status);
    for (const load of loads) if (load.status === "rejected") throw load.reason;
    write(find("#trouble"), lists.length ? "" : "The store is away, so the lists may be old.");
  } catch (/** @type {any} */ error) {
    if (mine !== refreshes) return;
    if (error.cause === "not_admin") return askForToken("The admin token has changed.");
    write(find("#trouble"), error.message);
  }
  timer = setTimeout(() => document.hidden || refresh(true), REFRESH_MS);
}

/** @param {boolean} open */
function showDesk(open) {
  find("#desk").hidden = find("#sign-out").hidden = !open;
  if (open) refresh();
}

/** The form is made here, and its fields have no names: no address can ever carry the token. */
function askForToken(why = "") {
  keepToken("");
  closeSheet();
  showDesk(false);
  const token = el("input", { type: "password", required: true, autocomplete: "current-password" });
  const enter = async () => {
    await signIn(token.value);
    question.remove();
    showDesk(true);
  };
  const question = form(
    "Sign in",
    enter,
    // A password manager files the token under this.
    el("input", { hidden: true, autocomplete: "username", value: "operator" }),
    field("Admin token", token),
    el("small", "", "Only this tab keeps it, until you sign out."),
  );
  write(find(".problem", question), why);
  find("main").prepend(question);
  token.focus();
}

const sections = [...document.querySelectorAll("section")];
const tabs = sections.map((section) =>
  button(find("h2", section).textContent, () => choose(section)),
);
fill(find("nav"), ...tabs);

/** @param {Element} chosen */
function choose(chosen) {
  sections.forEach((section, n) => {
    tabs[n].ariaCurrent = `${section.classList.toggle("chosen", section === chosen)}`;
  });
}
choose(sections[0]);

const search = /** @type {HTMLInputElement} */ (find("#search"));
let typing = 0;
search.oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(() => found.show(search.value.trim()), TYPING_MS);
};

const noticeText = el("input", { required: true, dir: "auto", placeholder: "We restart at 21:00" });
const noticeForm = form(
  "Post the notice",
  () => postNotice(noticeText.value).then(() => noticeForm.reset()),
  field("Everyone sees it, newcomers too, until it is cleared", noticeText),
);
find("#notice").append(noticeForm);

find("#sign-out").onclick = () => {
  keepToken("");
  location.reload();
};
document.addEventListener("acted", () => refresh());
document.addEventListener("visibilitychange", () => !document.hidden && isSignedIn() && refresh());

if (isSignedIn()) showDesk(true);
else askForToken();
