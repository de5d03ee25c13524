import { el, icon, redraw } from "../../shared/dom.js";
import { nameTag } from "../../shared/name.js";
import { condition, handsOnFelt, portrait } from "../felt/seat.js";

const SHORT = new Intl.NumberFormat("en", { notation: "compact" });
const LETTERS = new Intl.Segmenter();

/** The second initial, or else the second letter. @param {string} name */
function secondLetter(name) {
  const later = name.match(/ ([\p{L}\d])[^ ]*$/u)?.[1];
  return later ?? [...LETTERS.segment(name)][1]?.segment.toLowerCase() ?? "";
}

/** A seat in a few characters, and their kind. @param {Seat} seat @param {Scene} scene */
function badge(seat, scene) {
  const hands = handsOnFelt(seat, scene);
  const { turn, ready, next_bet } = seat;
  const net = scene.shown.phase === "waiting" ? seat.net : null;
  if (!hands.length) return ready && next_bet ? [SHORT.format(next_bet), "staked"] : [];
  if (net) return [(net > 0 ? "+" : "−") + SHORT.format(Math.abs(net)), net > 0 ? "won" : "lost"];
  if (net === 0) return ["="];
  const { total, outcome } = hands[turn?.hand ?? hands.length - 1];
  if (outcome === "blackjack") return ["21!", "won"];
  return [`${total ?? ""}`, outcome ? "lost" : ""];
}

/** One of the crowd: initials in the player's colour, and a bet, a total or a result. */
export class Face {
  #head = el("span", "head");
  #badge = el("span");
  element = el("span", "", this.#head, this.#badge);

  /** @param {Seat} seat @param {Scene} scene @param {boolean} leading */
  show(seat, scene, leading) {
    const { player, bot, turn } = seat;
    redraw(this.#head, player, () => {
      const disc = portrait(seat);
      if (!bot) disc.append(secondLetter(player.name));
      return [disc, nameTag(player)];
    });
    const [text, kind = ""] = badge(seat, scene);
    const [, sign] = condition(seat, scene);
    redraw(this.#badge, [text, sign], () => [(text || sign) && el("b", "", text || icon(sign))]);
    const absent = sign && sign !== "check";
    const classes = ["face", kind, turn && "acting", absent && "absent", leading && "leading"];
    this.element.className = classes.filter(Boolean).join(" ");
  }
}
