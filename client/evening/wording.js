// An evening's result in words.

import { amount, counted, gain, isolated, ordinal } from "../shared/words.js";
import { lead } from "./ranking.js";

const MOST_NAMED = 3;

/** @type {Record<string, [title: string, feat: (size: number) => string]>} */
const AWARDS = {
  biggest_win: ["Biggest win", (chips) => `${gain(chips)} in one round`],
  best_comeback: ["Best comeback", (depth) => `from ${amount(depth)} down`],
  most_blackjacks: ["Most blackjacks", (count) => counted(count, "blackjack")],
  longest_streak: ["Longest streak", (count) => `${count} wins in a row`],
};

/** @param {Placing} placing */
export const outcome = ({ gain: chips, score }) =>
  chips === null ? `won ${score.wins}, lost ${score.losses}` : gain(chips);

/** What equals have in common. @param {Placing} placing */
export function margin(placing) {
  const by = lead(placing);
  if (placing.gain !== null) return gain(by);
  return by ? `${counted(Math.abs(by), "hand")} ${by > 0 ? "ahead" : "behind"}` : "even";
}

/** @param {Player[]} players */
export const names = (players) =>
  new Intl.ListFormat("en-GB").format(players.map(({ name }) => isolated(name)));

/** A long name takes two lines, broken at the gap nearest its middle. @param {string} name */
export function inLines(name) {
  const gaps =
    name.length > 11 ? [...name.matchAll(/[ -](?=.)/g)].map(({ index }) => index + 1) : [];
  const [gap] = gaps.sort((a, b) => Math.abs(2 * a - name.length) - Math.abs(2 * b - name.length));
  return gap ? [name.slice(0, gap).trim(), name.slice(gap)] : [name];
}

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
  const { wins, losses } = mine.score;
  const won = wins ? counted(wins, "hand") : "no hands";
  const hands = `winning ${won} and losing ${losses || "none"}`;
  const chips = mine.gain ? `with ${gain(mine.gain)}` : "breaking even";
  const how = mine.gain === null ? hands : chips;
  if (standings.length === 1) return `You finished${mine.gain ? "" : ","} ${how}`;
  const shared = standings.some((other) => other !== mine && other.place === mine.place);
  return `You came ${shared ? "joint " : ""}${ordinal(mine.place)} of ${standings.length}, ${how}`;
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
