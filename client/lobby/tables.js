import { api, tableUrl } from "../shared/api.js";
import { button, el, find, redraw } from "../shared/dom.js";
import { absorbSecondTap } from "../shared/double-tap.js";
import { nameTag } from "../shared/name-tag.js";
import { notify } from "../shared/notices.js";
import { amount, counted } from "../shared/words.js";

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
    factLine([title, evenings && counted(evenings, "evening")], ""),
    factLine(["Closed", evenings ? "See the results" : "See its history"], "barred"),
  );
}

/** A listing does not say whether its host approves newcomers, or its evening is over.
 * @param {Listing} table */
function otherBar({ welcoming, locked, paused, evenings }) {
  if (welcoming || locked || paused) return false;
  return evenings ? "Ask the host to play" : "The host approves newcomers";
}

/** @param {Listing} table @param {Preset[]} presets */
function listing(table, presets) {
  if (table.closed) return closedListing(table);
  const { key, watch_key, title, seated, away, seats, watchers, min_bet, max_bet } = table;
  const facts = [
    table.private && "Private",
    title,
    presets.some(({ preset, all_at_once }) => all_at_once && preset === table.preset) &&
      "all at once",
    min_bet && max_bet && `bets ${amount(min_bet)}–${amount(max_bet)}`,
    `${seated} of ${seats} seats`,
    away && `${away} away`,
    table.bots && counted(table.bots, "bot"),
    table.evenings && counted(table.evenings, "evening"),
    watchers && `${watchers} watching`,
  ];
  const full = seated + away >= seats && "Full: you can queue";
  const bars = [
    table.locked ? "Seats locked" : full,
    table.paused && "Paused",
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
    !tables.length && el("p", "quiet", "No public table is open. Play now, and start one."),
    next !== null && limit < LONGEST_LIST && button("More tables", more),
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
    tables.length > myLimit && button(`All ${tables.length} of my tables`, all),
  ]);
  return tables;
}
