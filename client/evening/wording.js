// An evening's result in words.

import { amount, counted, gain, isolated, record } from "../shared/words.js";

const MOST_NAMED = 3;
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

/** @type {Record<string, [title: string, feat: (size: number) => string]>} */
const AWARDS = {
  biggest_win: ["Biggest win", (chips) => `${gain(chips)} in one round`],
  best_comeback: ["Best comeback", (depth) => `from ${amount(depth)} down`],
  most_blackjacks: ["Most blackjacks", (count) => counted(count, "blackjack")],
  longest_streak: ["Longest streak", (count) => `${count} wins in a row`],
};

/** @param {number} place */
export const ordinal = (place) => place + SUFFIXES[ordinals.select(place)];

/** @param {Placing} placing */
export const outcome = (placing) =>
  placing.gain === null ? record(placing.score) : gain(placing.gain);

/** @param {Player[]} players */
export const names = (players) =>
  new Intl.ListFormat("en-GB").format(players.map(({ name }) => isolated(name)));

/** @param {EveningResult} result */
export function headline({ standings }) {
  const winners = standings.filter(({ place }) => place === 1).map(({ player }) => player);
  if (standings.length === 1) return `${names(winners)} played alone`;
  if (winners.length === 1) return `${names(winners)} wins`;
  if (winners.length === standings.length) return "Everyone ties";
  const who = winners.length > MOST_NAMED ? `${winners.length} players` : names(winners);
  return `${who} share the win`;
}

/** @param {EveningResult} result */
export const dateOf = ({ ended_at }) =>
  new Date(ended_at * 1000).toLocaleDateString("en-GB", { dateStyle: "medium" });

/** @param {EveningResult} result */
export const occasion = (result) =>
  `Evening ${result.number} · ${counted(result.rounds, "round")} · ${dateOf(result)}`;

/** Empty for someone who did not play. @param {EveningResult} result @param {string} [me] */
export function myPlace({ standings }, me) {
  const mine = standings.find(({ player }) => player.id === me);
  if (!mine) return "";
  if (standings.length === 1) return `You finished with ${outcome(mine)}`;
  const shared = standings.some((other) => other !== mine && other.place === mine.place);
  return `You came ${shared ? "joint " : ""}${ordinal(mine.place)} of ${standings.length}, with ${outcome(mine)}`;
}

/** A kind that only a newer server knows is left out. @param {EveningResult} result */
export const awardsInWords = ({ awards }) =>
  awards
    .filter(({ kind }) => kind in AWARDS)
    .map(({ kind, players, amount: size }) => {
      const [title, feat] = AWARDS[kind];
      return { title, players, feat: feat(size) };
    });

/** For pasting into a chat. It holds no link. @param {EveningResult} result @param {string} table */
export const asText = (result, table) =>
  [
    `${isolated(table)}: ${headline(result)}\n${occasion(result)}`,
    result.standings
      .map((each) => `${each.place}. ${isolated(each.player.name)} ${outcome(each)}`)
      .join("\n"),
    awardsInWords(result)
      .map(({ title, players, feat }) => `${title}: ${names(players)}, ${feat}`)
      .join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
