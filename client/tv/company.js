// Chat and reactions, each shown for a moment, and slowly enough to read however many talk.

import { el, find, write } from "../shared/dom.js";
import { avatar, nameTag } from "../shared/name-tag.js";
import { say } from "../words/say.js";

const LINE_MS = 7000;
/** No line is pushed out sooner. */
const READING_MS = 3000;
const MOST_LINES = 2;
/** Older lines are passed over, so that the TV keeps up. Phones have them all. */
const MOST_WAITING = 4;
const REACTION_MS = 3000;
/** With this many aloft, a reaction joins one like it. */
const MOST_ALONE = 4;
/** For those, and one of each other kind. */
const LANES = 10;

/** @type {ChatLine[]} */
let waiting = [];
/** The lines that are still being read. @type {Set<Element>} */
const fresh = new Set();

function showWaitingLines() {
  const chat = find("#chat");
  while (waiting.length && fresh.size < MOST_LINES) {
    const [{ player, text }] = waiting.splice(0, 1);
    const line = el("p", "", avatar(player), nameTag(player), el("bdi", "words", text));
    // It takes the place of a line that has been read, so that the other does not move under the eye.
    const read = [...chat.children].find((other) => !fresh.has(other));
    if (read && chat.children.length === MOST_LINES) read.replaceWith(line);
    else chat.append(line);
    fresh.add(line);
    setTimeout(() => fresh.delete(line) && showWaitingLines(), READING_MS);
    setTimeout(() => line.remove(), LINE_MS);
  }
}

/** A whole chat, as comes on connecting, is old, and may lack a line that the host took away.
 * @param {{lines: ChatLine[], replace: boolean}} frame */
export function showChat({ lines, replace }) {
  if (replace) {
    fresh.clear();
    find("#chat").replaceChildren();
  }
  waiting = replace ? [] : [...waiting, ...lines].slice(-MOST_WAITING);
  showWaitingLines();
}

/** By lane. @type {Map<number, {emoji: string, count: number, label: HTMLElement}>} */
const aloft = new Map();

/** A crowd's would cover the game, so they are only counted, beside the chat.
 * @param {{player: Player, emoji: string}} frame @param {boolean} inACrowd */
export function showReaction({ player, emoji }, inACrowd) {
  const alike = [...aloft.values()].findLast((one) => one.emoji === emoji);
  if (alike && (inACrowd || aloft.size >= MOST_ALONE))
    return write(alike.label, say("tv-times", { count: ++alike.count }));
  const free = [...Array(LANES).keys()].filter((lane) => !aloft.has(lane));
  const lane = free[Math.floor(Math.random() * free.length)];
  const label = inACrowd ? el("b", "name") : nameTag(player);
  const balloon = el("p", "", el("span", "emoji", emoji), label);
  balloon.style.left = `${(100 * lane) / LANES}%`;
  find("#reactions").append(balloon);
  aloft.set(lane, { emoji, count: 1, label });
  setTimeout(() => {
    balloon.remove();
    aloft.delete(lane);
  }, REACTION_MS);
}
