// How a party stands, in words.

import { counted, gain, isolated } from "../../shared/words.js";

const MOST_NAMED = 3;
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** @param {Seat[]} seats @param {Seat} seat */
const placeOf = (seats, seat) =>
  1 + seats.filter((other) => (other.gain ?? 0) > (seat.gain ?? 0)).length;

/** Those with the greatest gain, unless everyone has it. @param {Table} table */
export function leaders({ seats }) {
  const first = seats.filter((seat) => placeOf(seats, seat) === 1);
  return first.length < seats.length ? first.map(({ player }) => player) : [];
}

/** My place among the seated, or else who leads. @param {Table} table @param {Seat} [mine] */
export function standing(table, mine) {
  const { seats } = table;
  const [leader, ...level] = leaders(table);
  if (!leader) return counted(seats.length, "player");
  if (mine && seats.includes(mine)) {
    const place = placeOf(seats, mine);
    return `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"} of ${seats.length}`;
  }
  const who = level.length ? `${level.length + 1} lead` : `${isolated(leader.name)} leads`;
  return `${who}, ${gain(Math.max(...seats.map((seat) => seat.gain ?? 0)))}`;
}

/** Who has yet to bet or to decide. @param {Table} table @param {Seat} [mine] */
export function awaited({ seats, phase }, mine) {
  const betting = phase === "waiting";
  const playing = seats.filter(({ sitting_out }) => !sitting_out);
  const late = betting
    ? playing.filter(({ ready }) => !ready)
    : seats.filter(({ turn, actions }) => turn || actions.length);
  const done = playing.length - late.length;
  if (!late.length || (betting && !done)) return "";
  if (late.length > MOST_NAMED)
    return betting ? `${done} of ${playing.length} have bet` : `${late.length} still deciding`;
  const names = late.map((seat) => (seat === mine ? "you" : isolated(seat.player.name)));
  return `Waiting for ${names.join(", ")}`;
}
