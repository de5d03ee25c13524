// A party in brief: a face for each player, my place, and who is awaited.

import { ranking } from "../../evening/ranking.js";
import { inSight, isAwaitedToBet, seatedCount } from "../../live/queries.js";
import { condition, handsOnFelt, portrait } from "../../seats/seat.js";
import { el, icon, redraw } from "../../shared/dom.js";
import { nameTag } from "../../shared/name-tag.js";
import { amount, gain, isolated, listed, ordinal } from "../../shared/words.js";
import { LOCALE, say } from "../../words/say.js";
import { noteWidestWord } from "../../words/width.js";

const SHORT = new Intl.NumberFormat(LOCALE, { notation: "compact" });

/** Exact below a thousand, where nothing would show that it was rounded. @param {number} chips */
const brief = (chips) => (chips < 1000 ? amount(chips) : SHORT.format(chips));

/** A seat in a few characters, and their kind. @param {Seat} seat @param {Scene} scene */
function badge(seat, scene) {
  const hands = handsOnFelt(seat, scene);
  const { turn, ready, next_bet } = seat;
  const net = scene.shown.phase === "waiting" ? seat.net : null;
  if (!hands.length) return ready && next_bet ? [brief(next_bet), "staked"] : [];
  if (net) return [(net > 0 ? "+" : "−") + brief(Math.abs(net)), net > 0 ? "won" : "lost"];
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

  /** @param {Seat} seat @param {Scene} scene @param {string} letters @param {boolean} leading */
  show(seat, scene, letters, leading) {
    const { player, bot, turn } = seat;
    redraw(this.#head, [player, letters], () => {
      this.element.dataset.player = player.id;
      const disc = portrait(seat);
      if (!bot) disc.textContent = letters;
      return [disc, nameTag(player)];
    });
    const [text, kind = ""] = badge(seat, scene);
    const [, sign] = condition(seat, scene);
    redraw(this.#badge, [text, kind, sign], () => {
      noteWidestWord(this.#badge, text ?? "");
      const chip = kind === "staked" && el("i", "chip");
      return [(text || sign) && el("b", "", chip, text || icon(sign))];
    });
    const absent = sign && sign !== "check";
    const race =
      seat.contending === false ? "out" : seat.race && (seat.race.through ? "through" : "below");
    const classes = [
      "face",
      kind,
      race,
      turn && "acting",
      absent && "absent",
      leading && "leading",
    ];
    this.element.className = classes.filter(Boolean).join(" ");
  }
}

const MOST_NAMED = 3;

/** Everyone who has a place, best first. In a knock-out, those in one of its two races, by their
 * ranks in it. @param {Table} table @param {boolean | null} [contending] */
function placed(table, contending = true) {
  if (!table.evening.stage) return ranking(inSight(table)).filter(({ place }) => place);
  return ranking(inSight(table))
    .filter((one) => one.race && one.contending === contending)
    .map((one) => ({ ...one, place: one.race?.rank ?? 0, lead: one.chips ?? 0 }))
    .sort((a, b) => a.place - b.place);
}

/** Those in first place, unless everyone is. @param {Table} table */
export function leaders(table) {
  const everyone = placed(table);
  const first = everyone.filter(({ place }) => place === 1);
  return first.length < everyone.length ? first : [];
}

/** My place, or else who leads. With a name, which alone may be cut short, `lead` takes the place of `words`.
 * @returns {{words?: string, name?: string, lead?: string, crowned?: boolean}}
 * @param {Table} table @param {Seat} [mine] */
export function standing(table, mine) {
  const [leader, ...level] = leaders(table);
  const { tally, evening } = table;
  if (tally && mine?.place && !evening.stage) {
    const words = say("crowd-my-place", { place: ordinal(mine.place), count: tally.placed });
    return { words, crowned: !!leader && mine.place === 1 };
  }
  if (tally || !leader) return { words: say("count-players", { count: seatedCount(table) }) };
  const rivals = placed(table, mine?.contending);
  const place = rivals.find(({ player }) => player.id === mine?.player.id)?.place;
  if (place)
    return {
      words: say("crowd-my-place", { place: ordinal(place), count: rivals.length }),
      crowned: place === 1 && mine?.contending !== false,
    };
  const lead = (table.evening.stage ? amount : gain)(leader.lead);
  if (level.length)
    return { words: say("crowd-leaders", { count: level.length + 1, gain: lead }), crowned: true };
  return { name: leader.player.name, lead, crowned: true };
}

/** A large party has only counts. @param {NonNullable<Table["tally"]>} tally @param {boolean} betting */
function inSum({ ready, awaited, bust, blackjacks }, betting) {
  if (!betting) return awaited ? say("crowd-deciding", { count: awaited }) : "";
  if (ready) return say("crowd-have-bet", { done: ready, count: ready + awaited });
  return bust + blackjacks ? say("crowd-in-sum", { bust, count: blackjacks }) : "";
}

/** Who has yet to bet or to decide. @param {Table} table @param {Seat} [mine] */
export function awaited({ seats, phase, tally }, mine) {
  const betting = phase === "waiting";
  if (tally) return inSum(tally, betting);
  const playing = seats.filter((seat) => seat.ready || isAwaitedToBet(seat));
  const late = betting
    ? playing.filter(({ ready }) => !ready)
    : seats.filter(({ turn, actions }) => turn || actions.length);
  const done = playing.length - late.length;
  if (!late.length || (betting && !done)) return "";
  if (late.length > MOST_NAMED)
    return betting
      ? say("crowd-have-bet", { done, count: playing.length })
      : say("crowd-deciding", { count: late.length });
  const names = late.filter((seat) => seat !== mine).map(({ player }) => isolated(player.name));
  return say("waiting-for", {
    names: listed(names.length < late.length ? [say("waiting-for-you"), ...names] : names),
  });
}
