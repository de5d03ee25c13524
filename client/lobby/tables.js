import { api, tableUrl } from "../shared/api.js";
import { button, el, find, redraw } from "../shared/dom.js";
import { absorbSecondTap } from "../shared/double-tap.js";
import { nameTag } from "../shared/name-tag.js";
import { notify } from "../shared/notices.js";
import { say } from "../words/say.js";

/** @import { Child } from "../shared/dom.js" */

const PAGE = 20;
const LONGEST_LIST = 100;
/** In one column the leaderboard comes after the lists, so they start short. */
const ONE_COLUMN = matchMedia("(width <= 46rem)").matches;
let limit = ONE_COLUMN ? 4 : PAGE;
let myLimit = ONE_COLUMN ? 2 : Infinity;

/** It wraps between facts, and never inside one. @param {unknown[]} facts @param {string} className */
function factLine(facts, className) {
  const parts = facts.filter(Boolean).flatMap((fact) => [" · ", el("span", "", `${fact}`)]);
  return el("small", className, ...parts.slice(1));
}

/** @param {Listing} table */
function closedListing(table) {
  const { key, watch_key, title, evenings } = table;
  return el(
    "a",
    { className: "listing", href: tableUrl(key ?? watch_key) },
    nameTag(table),
    factLine([title, evenings && say("listing-evenings", { count: evenings })], ""),
    factLine(
      [say("state-closed"), evenings ? say("listing-results") : say("listing-history")],
      "barred",
    ),
  );
}

/** A listing does not say whether its host approves newcomers, or its evening is over.
 * @param {Listing} table */
function otherBar({ welcoming, locked, paused, evenings }) {
  if (welcoming || locked || paused) return false;
  return evenings ? say("listing-ask") : say("listing-door");
}

/** @param {Listing} table @param {Preset[]} presets */
function listing(table, presets) {
  if (table.closed) return closedListing(table);
  const { key, watch_key, title, seated, away, seats, watchers, min_bet, max_bet } = table;
  const facts = [
    table.private && say("listing-private"),
    title,
    presets.some(({ preset, all_at_once }) => all_at_once && preset === table.preset) &&
      say("listing-at-once"),
    min_bet && max_bet && say("listing-bets", { least: min_bet, most: max_bet }),
    say("listing-seats", { seated, seats }),
    away && say("listing-away", { count: away }),
    table.bots && say("listing-bots", { count: table.bots }),
    table.evenings && say("listing-evenings", { count: table.evenings }),
    watchers && say("count-watching", { count: watchers }),
  ];
  const full = seated + away >= seats && say("listing-full");
  const bars = [
    table.locked ? say("listing-locked") : full,
    table.paused && say("state-paused"),
    otherBar(table),
  ].filter(Boolean);
  const dots = Array.from({ length: seats }, (_, seat) =>
    el("i", seat < seated ? "taken" : seat < seated + away ? "kept" : ""),
  );
  return el(
    "a",
    { className: "listing", href: tableUrl(key ?? watch_key) },
    nameTag(table),
    el("span", "dots", ...dots),
    factLine(facts, ""),
    bars.length > 0 && factLine(bars, "barred"),
  );
}

/** @param {HTMLElement} list @param {unknown} data @param {() => Child[]} rows */
function redrawKeepingFocus(list, data, rows) {
  const focused = list.querySelector(":focus")?.getAttribute("href");
  redraw(list, data, rows);
  for (const link of list.querySelectorAll("a")) {
    if (link.href === focused) link.focus({ preventScroll: true });
  }
}

/** @param {Preset[]} presets */
export async function showPublicTables(presets) {
  /** @type {{tables: Listing[], next: number | null}} */
  const { tables, next } = await api(`tables?limit=${limit}`);
  const more = () => {
    limit = Math.min(limit + PAGE, LONGEST_LIST);
    showPublicTables(presets).catch(notify);
  };
  // The server lists by activity. By name, a row stays put while someone reaches for it.
  tables.sort((a, b) => a.name.localeCompare(b.name) || a.watch_key.localeCompare(b.watch_key));
  redrawKeepingFocus(find("#tables"), [tables, next], () => [
    ...tables.map((table) => listing(table, presets)),
    !tables.length && el("p", "quiet", say("no-public-tables")),
    next !== null && limit < LONGEST_LIST && button(say("more-tables"), more),
  ]);
}

/** @param {Me | null} me @param {Preset[]} presets @returns {Promise<Listing[]>} */
export async function showMyTables(me, presets) {
  /** @type {Listing[]} */
  const tables = me ? (await api("me/tables")).tables : [];
  find("#my-tables").hidden = !tables.length;
  const all = () => {
    myLimit = Infinity;
    absorbSecondTap();
    showMyTables(me, presets).catch(notify);
  };
  redrawKeepingFocus(find("#my-tables div"), [tables, myLimit], () => [
    ...tables.slice(0, myLimit).map((table) => listing(table, presets)),
    tables.length > myLimit && button(say("all-my-tables", { count: tables.length }), all),
  ]);
  return tables;
}
