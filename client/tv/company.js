// Chat and reactions, each shown for a moment.

import { el, find } from "../shared/dom.js";
import { avatar, nameTag } from "../shared/name-tag.js";

const LINE_MS = 7000;
const REACTION_MS = 3000;
const MOST_LINES = 2;
const MOST_REACTIONS = 12;

/** @param {HTMLElement} place @param {HTMLElement} item @param {number} most @param {number} ms */
function showBriefly(place, item, most, ms) {
  place.append(item);
  if (place.children.length > most) place.firstChild?.remove();
  setTimeout(() => item.remove(), ms);
}

/** A whole chat, as comes on connecting, is old, and may lack a line that the host took away.
 * @param {{lines: ChatLine[], replace: boolean}} frame */
export function showChat({ lines, replace }) {
  if (replace) return find("#chat").replaceChildren();
  for (const { player, text } of lines) {
    const line = el("p", "", avatar(player), nameTag(player), el("bdi", "words", text));
    showBriefly(find("#chat"), line, MOST_LINES, LINE_MS);
  }
}

/** @param {{player: Player, emoji: string}} frame */
export function showReaction({ player, emoji }) {
  const balloon = el("p", "", el("span", "emoji", emoji), nameTag(player));
  balloon.style.left = `${Math.random() * 88}%`;
  showBriefly(find("#reactions"), balloon, MOST_REACTIONS, REACTION_MS);
}
