import { api, tableUrl } from "../shared/api.js";
import { button, el, fill, find, redraw } from "../shared/dom.js";
import { nameTag } from "../shared/name.js";
import { amount, counted } from "../shared/words.js";

const REFRESH_MS = 3000;
const PAGE = 20;
const LONGEST_LIST = 100;
let limit = PAGE;

/** @param {Listing} table */
function listing(table) {
  const { key, watch_key, title, seated, seats, watchers, min_bet, max_bet } = table;
  const facts = [
    table.private && "Private",
    title,
    min_bet && max_bet && `bets ${amount(min_bet)}–${amount(max_bet)}`,
    `${seated} of ${seats} seats`,
    table.bots && counted(table.bots, "bot"),
    watchers && `${watchers} watching`,
  ];
  const dots = Array.from({ length: seats }, (_, seat) => el("i", seat < seated ? "taken" : ""));
  return el(
    "a",
    { className: "listing", href: tableUrl(key ?? watch_key) },
    nameTag(table),
    el("small", "", facts.filter(Boolean).join(" · ")),
    el("span", "dots", ...dots),
  );
}

async function showTables() {
  const list = find("#tables");
  /** @type {{tables: Listing[], next: number | null}} */
  const { tables, next } = await api(`tables?limit=${limit}`);
  const more = () => {
    limit += PAGE;
    showTables();
  };
  // The server lists by activity. By name, a row stays put while someone reaches for it.
  tables.sort((a, b) => a.name.localeCompare(b.name) || a.watch_key.localeCompare(b.watch_key));
  const focused = list.querySelector(":focus")?.getAttribute("href");
  redraw(list, [tables, next], () => [
    ...tables.map(listing),
    !tables.length && el("p", "quiet", "No public table is open. Play now, and start one."),
    next !== null && limit < LONGEST_LIST && button("More tables", more),
  ]);
  for (const link of list.querySelectorAll("a")) if (link.href === focused) link.focus();
}

export async function watchTables() {
  if (!document.hidden) {
    await showTables().catch(({ message }) =>
      redraw(find("#tables"), message, () => [el("p", "quiet", message)]),
    );
  }
  setTimeout(watchTables, REFRESH_MS);
}

/** @param {Me | null} me */
export async function showMyTables(me) {
  /** @type {Listing[]} */
  const tables = me ? (await api("me/tables")).tables : [];
  find("#my-tables").hidden = !tables.length;
  fill(find("#my-tables div"), ...tables.map(listing));
}
