// What the dealer tells the table, apart from the cards.

import { amount, isolated } from "../shared/words.js";
import { isParty } from "./queries.js";

/** Only written in the chat. @type {Record<string, string>} */
const ROUTINE = {
  sit: "NAME sat down.",
  leave: "NAME left.",
  timeout: "NAME ran out of time.",
  sit_out: "NAME is sitting out.",
  send_to_queue: "The host sent NAME to the queue.",
  rename: "The table is now called NAME.",
  configure: "The host changed the game.",
  pause: "The host paused the game.",
  resume: "The game goes on.",
  mute: "The host muted NAME.",
  unmute: "The host unmuted NAME.",
  host: "NAME is the host now.",
  hand_over: "The table was handed over to NAME.",
};

/** Also shown over the felt, since it changes the game for everyone. @type {Record<string, string>} */
const NOTABLE = {
  lock: "The host locked the seats.",
  unlock: "The host unlocked the seats.",
  rebuy: "NAME ran out of chips, and took a fresh stack.",
  grant: "The host gave NAME AMOUNT chips.",
  new_stacks: "Everyone now has AMOUNT chips. Wins and losses so far still count.",
  new_evening: "A new evening: stacks and standings start afresh.",
  remove: "The host removed NAME.",
  replace_links: "The host replaced the links.",
  void: "The cards ran out. The round is void, and every stake returned.",
};

/** Thirty people's comings and goings would drown the chat, and the felt shows them. */
const UNTOLD_AT_A_PARTY = ["sit", "leave", "timeout", "sit_out", "rebuy"];

/** @param {TableEvent} event @param {Table} table */
export function news({ type, name = "", amount: chips = 0 }, table) {
  if (isParty(table) && UNTOLD_AT_A_PARTY.includes(type)) return null;
  const text = (ROUTINE[type] ?? NOTABLE[type])
    ?.replace("AMOUNT", amount(chips))
    .replace("NAME", () => isolated(name));
  return text ? { text, notable: type in NOTABLE } : null;
}
