// An evening's result in words.

import { amount, dateInWords, gain, isolated, listed, ordinal } from "../shared/words.js";
import { say } from "../words/say.js";
import { lead } from "./ranking.js";

const MOST_NAMED = 3;

/** @type {Record<string, (size: number) => string>} */
const FEATS = {
  biggest_win: (chips) => say("feat-biggest-win", { gain: gain(chips) }),
  best_comeback: (depth) => say("feat-comeback", { depth }),
  most_blackjacks: (count) => say("count-blackjacks", { count }),
  longest_streak: (count) => say("wins-in-a-row", { count }),
};

/** @param {Placing} placing */
export const isFromKnockout = ({ stage }) => typeof stage === "number";

/** @param {Placing} placing */
export function outcome(placing) {
  const { wins, losses } = placing.score;
  return placing.gain === null ? say("won-and-lost", { wins, losses }) : margin(placing);
}

/** What a place goes by, and so what equals have in common. @param {Placing} placing */
export function margin(placing) {
  const { stage, chips } = placing;
  const by = lead(placing);
  if (isFromKnockout(placing)) {
    return chips === null
      ? say("placed-by-stage", { stage, gain: gain(by) })
      : say("placed-in-final", { chips });
  }
  if (placing.gain !== null) return gain(by);
  if (!by) return say("margin-even");
  return say(by > 0 ? "margin-ahead" : "margin-behind", { count: Math.abs(by) });
}

/** @param {{name: string}[]} players */
export const names = (players) => listed(players.map(({ name }) => isolated(name)));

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
  if (standings.length === 1) return say("winner-alone", { name: names(winners) });
  if (winners.length === 1) return say("winner-one", { name: names(winners) });
  if (winners.length === standings.length) return say("winner-all");
  if (winners.length > MOST_NAMED) return say("winner-many", { count: winners.length });
  return say("winner-few", { names: names(winners) });
}

/** @param {EveningResult} result */
export const bestTeams = ({ teams }) => teams.filter(({ place }) => place === 1);

/** Empty without teams. @param {EveningResult} result */
export function teamHeadline(result) {
  const best = bestTeams(result);
  return best.length ? say("team-winners", { count: best.length, teams: names(best) }) : "";
}

/** @param {Team} team */
export const meanPlace = ({ mean_place }) =>
  mean_place === null ? "–" : amount(Math.round(100 * mean_place) / 100);

/** @param {EveningResult} result */
export const occasion = ({ number, rounds, ended_at }) =>
  say("evening-occasion", { number, rounds, date: dateInWords(new Date(ended_at * 1000)) });

/** Empty for someone who did not play. @param {EveningResult} result @param {string} [me] */
export function myPlace({ standings }, me) {
  const mine = standings.find(({ player }) => player.id === me);
  if (!mine) return "";
  const shared = standings.some((other) => other !== mine && other.place === mine.place);
  const company = standings.length === 1 ? "alone" : shared ? "joint" : "other";
  const facts = { company, place: ordinal(mine.place), count: standings.length };
  if (mine.stage === 0) return say("mine-late", facts);
  if (isFromKnockout(mine)) {
    return mine.chips === null
      ? say("mine-stage", { ...facts, stage: mine.stage })
      : say("mine-final", { ...facts, chips: mine.chips });
  }
  if (mine.gain) return say("mine-chips", { ...facts, gain: gain(mine.gain) });
  if (mine.gain === 0) return say("mine-even", facts);
  const won = say("hands-won", { count: mine.score.wins });
  return say("mine-hands", {
    ...facts,
    won,
    lost: say("hands-lost", { count: mine.score.losses }),
  });
}

/** A kind that only a newer server knows is left out. @param {EveningResult} result */
export const awardsInWords = ({ awards }) =>
  awards
    .filter(({ kind }) => kind in FEATS)
    .map(({ kind, players, amount: size }) => ({
      title: say(`award-${kind}`),
      players,
      feat: FEATS[kind](size),
    }));

/** For pasting into a chat. It holds no link. @param {EveningResult} result @param {string} table */
export const asText = (result, table) =>
  [
    `${say("with-label", { label: isolated(table), text: headline(result) })}\n${occasion(result)}`,
    result.standings
      .map((each) => `${each.place}. ${isolated(each.player.name)} ${outcome(each)}`)
      .join("\n"),
    result.format === "knockout" && say("rules-places-knockout"),
    teamHeadline(result),
    result.teams
      .filter(({ place }) => place)
      .map((team) =>
        say("team-placed", { place: team.place, team: isolated(team.name), mean: meanPlace(team) }),
      )
      .join("\n"),
    awardsInWords(result)
      .map(({ title, players, feat }) =>
        say("awarded-to", { award: title, names: names(players), feat }),
      )
      .join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
