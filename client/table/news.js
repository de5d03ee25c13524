// What the dealer tells the table apart from the cards, and what concerns me personally.

import { isLastRound, mySeat, placeInQueue } from "../live/queries.js";
import { recall, remember } from "../shared/memory.js";
import { amount, isolated } from "../shared/words.js";

/** Only written in the chat. @type {Record<string, string>} */
const ROUTINE = {
  sit: "NAME sat down.",
  leave: "NAME left.",
  timeout: "NAME ran out of time.",
  sit_out: "NAME is sitting out.",
  send_to_queue: "The host sent NAME to the queue.",
  rename: "The table is now called NAME.",
  configure: "The host changed the game.",
  last_round: "The host called the last round.",
  evening_over: "The evening is over.",
  pause: "The host paused the game.",
  resume: "The game goes on.",
  mute: "The host muted NAME.",
  unmute: "The host unmuted NAME.",
  knock: "NAME asks to come in.",
  admit: "The host let NAME in.",
  turn_away: "The host turned NAME away.",
  require_approval: "Newcomers must now ask to come in.",
  open_door: "Newcomers no longer have to ask.",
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
const UNTOLD_AT_A_PARTY = ["sit", "leave", "timeout", "sit_out", "rebuy", "knock", "admit"];

/** @param {TableEvent} event @param {Table} table */
export function news({ type, name = "", amount: chips = 0 }, table) {
  if (table.all_at_once && UNTOLD_AT_A_PARTY.includes(type)) return null;
  const text = (ROUTINE[type] ?? NOTABLE[type])
    ?.replace("AMOUNT", amount(chips))
    .replace("NAME", () => isolated(name));
  return text ? { text, notable: type in NOTABLE } : null;
}

/** A change in when the evening ends. @param {Table} before @param {Table} after */
export function aboutTheEnd(before, after) {
  const { number, rounds } = after.evening;
  if (number !== before.evening.number) return;
  if (isLastRound(after)) {
    if (isLastRound(before)) return;
    return after.phase === "waiting" ? "The next round is the last!" : "This is the last round!";
  }
  if (rounds === before.evening.rounds || after.evening.over) return;
  return rounds ? `The evening now ends after round ${rounds}.` : "The evening now has no set end.";
}

const TABLES_KEPT = 8;
const DONE_AT_TIME_OUT = new Map([
  ["stand", "your hand stands"],
  ["decline", "you took no insurance"],
]);
const LOST_WHILE_AWAY = {
  seat: "You were away for a while, so your seat was freed.",
  queue: "You were away for a while, and lost your place in the queue.",
};

/** @param {Scene} scene */
const myPlace = ({ shown, you }) =>
  mySeat(shown, you) ? "seat" : placeInQueue(shown, you) ? "queue" : null;

/** @param {Scene} scene */
const whoAndWhere = ({ you }) => `${you.player?.id} ${you.links.watch_key}`;

/** @returns {Record<string, "seat" | "queue">} */
const places = () => recall("places", {});

/** Kept in storage, because a phone may unload the page while its owner is away.
 * @param {Scene} scene */
export function notePlace(scene) {
  const { [whoAndWhere(scene)]: noted = null, ...others } = places();
  const place = myPlace(scene);
  if (place === noted) return;
  const kept = [...Object.entries(others), ...(place ? [[whoAndWhere(scene), place]] : [])];
  remember("places", Object.fromEntries(kept.slice(-TABLES_KEPT)));
}

/** For a page that has just loaded. @param {Scene} scene */
export function lostSinceLastVisit(scene) {
  const place = places()[whoAndWhere(scene)];
  return place && !myPlace(scene) ? LOST_WHILE_AWAY[place] : undefined;
}

/** @param {Table} before @param {Table} after @param {You} you @param {boolean} witnessed */
function aboutMySeat(before, after, you, witnessed) {
  const [was, is] = [mySeat(before, you), mySeat(after, you)];
  const queued = placeInQueue(before, you) > 0;
  if (is && queued) return "A seat came free, and it is yours.";
  if (queued && !placeInQueue(after, you)) return "You are no longer in the queue.";
  if (was && !is) {
    if (placeInQueue(after, you)) return "The host has sent you to the queue.";
    if (!witnessed) return LOST_WHILE_AWAY.seat;
    return was.sitting_out && !was.leaving
      ? "You were sitting out, and no longer have a seat."
      : "You have left your seat.";
  }
  if (!was || !is) return;
  if (is.sitting_out && !was.sitting_out) return "You are sitting out until you sit back in.";
  const dealt = before.phase === "waiting" && after.phase !== "waiting";
  if (dealt && !is.hands.length && !is.sitting_out) return "This round was dealt without you.";
}

/** @param {Table} before @param {Table} after @param {string} me */
function aboutMyRole(before, after, me) {
  if (before.host === after.host && before.stand_in === after.stand_in) return;
  if (after.host === me && after.stand_in)
    return "The host is away, so you keep the game going. The controls are in the menu.";
  if (after.host === me) return "You are the host now. The controls are in the menu.";
  const host = after.seats.find(({ player }) => player.id === after.host)?.player.name;
  if (before.host === me) return `${host ? isolated(host) : "Someone else"} is the host now.`;
}

/** @param {Table} before @param {Table} after @param {string} me */
function aboutMyVoice(before, after, me) {
  const muted = after.muted.includes(me);
  if (muted === before.muted.includes(me)) return;
  return muted ? "The host has muted you." : "You can chat again.";
}

/** @param {string} type @param {TableEvent[]} events @param {Table} before @param {You} you */
export const myEvent = (type, events, before, you) =>
  events.find((event) => event.type === type && event.seat === mySeat(before, you)?.seat);

/**
 * It compares views, so it also knows what I missed offline.
 * @param {Table} before @param {Table} after @param {You} you
 * @param {TableEvent[]} events none if the change came while this page was not connected
 * @param {boolean} stoppedDealing whether a time-out has ended "Keep dealing me in"
 */
export function concerns(before, after, you, events, stoppedDealing) {
  const me = you.player?.id;
  if (!me) return [];
  const action = myEvent("timeout", events, before, you)?.action;
  const meanwhile = DONE_AT_TIME_OUT.get(action ?? "") ?? `“${action}” was chosen for you`;
  const also = stoppedDealing ? " Stopped dealing you in." : "";
  return [
    action && `You ran out of time, so ${meanwhile}.${also}`,
    myEvent("send_to_queue", events, before, you) &&
      mySeat(after, you) &&
      "The host is sending you to the queue after this round.",
    aboutMySeat(before, after, you, events.length > 0),
    aboutMyRole(before, after, me),
    aboutMyVoice(before, after, me),
  ].flatMap((text) => text || []);
}
