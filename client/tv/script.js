// What the TV shows and says at each moment. It touches no page, so Node can test it.

import {
  hasChips,
  isAwaitedToBet,
  isFinale,
  isFinalStage,
  isLastRound,
  roundLabel,
  roundShown,
  showsLastRound,
  staked,
} from "../live/queries.js";
import { dealersEnd } from "../seats/result.js";
import { gain, isolated } from "../shared/words.js";
import { inARow, withCommas } from "../words/joining.js";
import { say } from "../words/say.js";
import { goesByGain } from "./line.js";

const MOST_NAMED = 3;
const MOST_LETTERS = 50;
const FIXED_ROWS = 5;

/** @param {ShownStep} step @returns {"welcome" | "play" | "finale"} */
export function act(step) {
  const { evening, phase, wait_for_host } = step.shown;
  if (isFinale(step)) return "finale";
  const hasBegun = evening.started && (wait_for_host || evening.stage);
  return hasBegun || evening.played || phase !== "waiting" || step.reading ? "play" : "welcome";
}

/** Whether a cut or the podium follows the round that is shown. @param {ShownStep} step */
export function isDecidingRound(step) {
  const { stage } = step.shown.evening;
  return showsLastRound(step) || (!!stage && !isFinale(step) && !(roundShown(step) % stage.rounds));
}

/** The TV counts the rounds even where no end is set. @param {ShownStep} step */
export function progress(step) {
  const { stage } = step.shown.evening;
  const round = roundShown(step);
  if (!stage || isFinale(step)) return roundLabel(step) || say("round-number", { round });
  if (goesByGain(step.shown) && showsLastRound(step)) return say("last-round");
  const { number, of, rounds } = stage;
  return inARow(
    isFinalStage(step.shown) ? say("tv-final") : say("tv-stage", { number, count: of }),
    showsLastRound(step)
      ? say("last-round")
      : say("round-of", { round: ((round - 1) % rounds) + 1, rounds }),
  );
}

/** @param {Seat} seat */
const isDeciding = ({ turn, actions }) => !!turn || actions.length > 0;

/** @param {Seat[]} seats */
const names = (seats) => withCommas(seats.map(({ player }) => isolated(player.name)));

/** Whether a line has room to name them all. @param {Seat[]} seats */
const areFew = (seats) =>
  seats.length === 1 || (seats.length <= MOST_NAMED && names(seats).length <= MOST_LETTERS);

/** @param {Seat[]} seats */
function waitingFor(seats) {
  if (!seats.length) return "";
  return areFew(seats)
    ? say("waiting-for", { names: names(seats) })
    : say("tv-waiting-for-many", { count: seats.length });
}

/** At a casual table, everyone. @param {Table} table */
const contenders = ({ seats }) => seats.filter(({ contending }) => contending !== false);

/** Those who did best in the round just played. @param {Table} table */
function roundWinners(table) {
  const seats = contenders(table);
  /** @param {Seat} seat */
  const won = ({ net, hands }) =>
    net ?? hands.filter(({ outcome }) => outcome === "win" || outcome === "blackjack").length;
  const most = Math.max(...seats.map(won));
  return most > 0 ? seats.filter((seat) => won(seat) === most) : [];
}

/** @param {Seat[]} seats */
const only = (seats) => (seats.length === 1 ? seats[0] : undefined);

/** Whose hand matters most at a party, however fast they play it: in the last round the leader's,
 * and else the biggest bet. @param {Table} table */
function atStake(table) {
  const dealt = contenders(table).filter(({ hands }) => hands.length);
  const leader = only(dealt.filter(({ place, race }) => (race ? race.rank : place) === 1));
  const most = Math.max(...dealt.map(staked));
  const boldest = only(dealt.filter((seat) => staked(seat) === most));
  if (leader && (isLastRound(table) || !boldest))
    return { seat: leader, words: say("tv-leads", { name: names([leader]) }) };
  return boldest && { seat: boldest, words: say("tv-biggest-bet", { name: names([boldest]) }) };
}

/** The seat to enlarge: the one whose turn it is, the one that matters most where all play at once,
 * or the round's one best winner. A knock-out has its own choice, in line.js. @param {ShownStep} step */
export function featured({ shown, reading, outlook }) {
  if (outlook || shown.evening.stage) return undefined;
  if (shown.phase === "waiting") return reading ? only(roundWinners(shown)) : undefined;
  return shown.all_at_once ? atStake(shown)?.seat : shown.seats.find(({ turn }) => turn);
}

/** @param {Table} table */
function resultCall(table) {
  const winners = roundWinners(table);
  const detail = dealersEnd(table);
  if (table.void) return [say("tv-void"), detail];
  if (!winners.length) return [say("tv-no-winner"), detail];
  const { net } = winners[0];
  const facts = { name: names(winners), count: winners.length, gain: gain(net ?? 0) };
  if (winners.length === 1) return [say(net ? "tv-winner-gain" : "tv-winner", facts), detail];
  return [
    say(net ? "tv-winners-gain" : "tv-winners", facts),
    areFew(winners) ? names(winners) : detail,
  ];
}

/** @param {Table} table */
function bettingCall(table) {
  const { stage } = table.evening;
  const playing = table.seats.filter(
    ({ sitting_out, chips }) => !sitting_out && !(stage && (chips ?? 0) < 1),
  );
  const late = playing.filter(({ ready }) => !ready);
  if (!playing.length) return [say("tv-no-players"), ""];
  const ready = playing.length - late.length;
  const awaited =
    late.length && areFew(late)
      ? waitingFor(late)
      : say("tv-ready-count", { ready, count: playing.length });
  if (stage) {
    const terms = inARow(say("tv-smallest", { chips: stage.smallest_bet }), ready > 0 && awaited);
    if (isLastRound(table)) return [say("tv-last-round"), terms];
    return [stage.round === stage.rounds ? say("tv-before-cut") : say("tv-bet-in-secret"), terms];
  }
  const ask = hasChips(table) ? say("tv-bet") : say("tv-ready");
  if (isLastRound(table)) return [say("tv-last-round"), ready ? awaited : ask];
  return [ask, ready ? awaited : ""];
}

/** The headline and the line under it. @param {ShownStep} step @param {Seat} [lit] */
export function call({ shown, reading }, lit) {
  const { paused, phase, seats, dealer } = shown;
  if (paused) return [say("state-paused"), say("game-is-paused")];
  if (phase === "waiting") return reading ? resultCall(shown) : bettingCall(shown);
  const deciding = seats.filter(isDeciding);
  const awaited = waitingFor(deciding);
  if (phase === "insurance") return [say("tv-insurance"), awaited];
  const story = shown.all_at_once && (lit || deciding.length) && atStake(shown);
  if (story) return [story.words, awaited];
  if (lit?.turn) return [say("prompt-their-turn", { name: names([lit]) }), ""];
  if (lit) return [names([lit]), awaited];
  if (deciding.length) return [say("prompt-players"), awaited];
  const dealerDraws = dealer && dealer.cards.length > 1 && !dealer.cards.includes(null);
  return [dealerDraws ? say("tv-dealer") : say("prompt-dealing"), ""];
}

/** In place of `call`, once a crowd's last few have only seconds left. @param {Table} table */
export const lastCall = ({ phase, seats }) => [
  say("tv-last-call"),
  waitingFor(seats.filter(phase === "waiting" ? isAwaitedToBet : isDeciding)),
];

/** That of whoever is awaited. @param {ShownStep} step */
export function deadline({ shown, reading }) {
  const awaited = shown.all_at_once ? undefined : shown.seats.find(({ turn }) => turn);
  return reading ? null : (awaited?.turn ?? shown).deadline;
}

/** The grid that gives each seat the most room. @param {number} seats */
export function seatGrid(seats) {
  const rows = [4, 10, 15, 24].filter((most) => seats > most).length + 1;
  return { rows, columns: Math.max(2, Math.ceil(seats / rows)) };
}

/** The standings, a screenful at a time. The leaders stay, and the rest take turns below them.
 * @template Row @param {Row[]} rows @param {number} most on a page */
export function inPages(rows, most) {
  if (rows.length <= most) return [rows];
  const fixed = Math.min(FIXED_ROWS, Math.floor(most / 2));
  const size = most - fixed;
  return Array.from({ length: Math.ceil((rows.length - fixed) / size) }, (_, page) => {
    const start = Math.min(fixed + page * size, rows.length - size);
    return [...rows.slice(0, fixed), ...rows.slice(start, start + size)];
  });
}
