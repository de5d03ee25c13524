// What the TV shows and says at each moment. It touches no page, so Node can test it.

import {
  hasChips,
  isFinale,
  isLastRound,
  roundLabel,
  roundShown,
  staked,
} from "../live/queries.js";
import { dealersEnd } from "../seats/result.js";
import { gain, isolated } from "../shared/words.js";
import { withCommas } from "../words/joining.js";
import { say } from "../words/say.js";

const MOST_NAMED = 3;
const ROWS = 12;
const FIXED_ROWS = 5;

/** @param {ShownStep} step @returns {"welcome" | "play" | "finale"} */
export function act(step) {
  const { evening, phase } = step.shown;
  if (isFinale(step)) return "finale";
  return evening.played || phase !== "waiting" || step.reading ? "play" : "welcome";
}

/** The TV counts the rounds even where no end is set. @param {ShownStep} step */
export const progress = (step) =>
  roundLabel(step) || say("round-number", { round: roundShown(step) });

/** @param {Seat} seat */
const isDeciding = ({ turn, actions }) => !!turn || actions.length > 0;

/** @param {Seat[]} seats */
const names = (seats) => withCommas(seats.map(({ player }) => isolated(player.name)));

/** Those who did best in the round just played. @param {Table} table */
function roundWinners({ seats }) {
  /** @param {Seat} seat */
  const won = ({ net, hands }) =>
    net ?? hands.filter(({ outcome }) => outcome === "win" || outcome === "blackjack").length;
  const most = Math.max(...seats.map(won));
  return most > 0 ? seats.filter((seat) => won(seat) === most) : [];
}

/**
 * The seat to enlarge: the one to play, or the round's one best winner. Where many decide at once,
 * the light stays on one until they are done, and then goes to the highest stake.
 * @param {ShownStep} step @param {number} [lit] the seat that is enlarged now
 */
export function featured({ shown, reading }, lit) {
  if (shown.phase === "waiting") {
    const winners = reading ? roundWinners(shown) : [];
    return winners.length === 1 ? winners[0] : undefined;
  }
  const playing = shown.seats.filter(({ turn }) => turn);
  return (
    playing.find(({ seat }) => seat === lit) ?? playing.sort((a, b) => staked(b) - staked(a))[0]
  );
}

/** @param {Table} table */
function resultCall(table) {
  const winners = roundWinners(table);
  const detail = dealersEnd(table);
  if (table.void) return [say("tv-void"), detail];
  if (!winners.length) return [say("tv-no-winner"), detail];
  const { net } = winners[0];
  const facts = { name: names(winners), count: winners.length, gain: gain(net ?? 0) };
  if (winners.length === 1) return [say(net ? "tv-winner-gain" : "winner-one", facts), detail];
  return [
    say(net ? "tv-winners-gain" : "tv-winners", facts),
    winners.length > MOST_NAMED ? detail : names(winners),
  ];
}

/** @param {Table} table */
function bettingCall(table) {
  const playing = table.seats.filter(({ sitting_out }) => !sitting_out);
  const late = playing.filter(({ ready }) => !ready);
  if (!playing.length) return [say("tv-no-players"), ""];
  const ready = playing.length - late.length;
  const awaited =
    late.length > MOST_NAMED || !late.length
      ? say("tv-ready-count", { ready, count: playing.length })
      : say("waiting-for", { names: names(late) });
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
  const others = deciding.filter((seat) => seat !== lit).length;
  if (lit && !lit.turn)
    return [names([lit]), others ? say("tv-still-to-play", { count: others }) : ""];
  if (lit)
    return [
      say("prompt-their-turn", { name: names([lit]) }),
      others ? say("tv-more-deciding", { count: others }) : "",
    ];
  if (deciding.length) {
    const awaited =
      deciding.length > MOST_NAMED
        ? say("tv-waiting-for-many", { count: deciding.length })
        : say("waiting-for", { names: names(deciding) });
    return [phase === "insurance" ? say("tv-insurance") : say("prompt-players"), awaited];
  }
  const dealerDraws = dealer && dealer.cards.length > 1 && !dealer.cards.includes(null);
  return [dealerDraws ? say("tv-dealer") : say("prompt-dealing"), ""];
}

/** The enlarged seat's, or else that of whoever is awaited. @param {ShownStep} step @param {Seat} [lit] */
export function deadline({ shown, reading }, lit) {
  const awaited = shown.all_at_once ? undefined : shown.seats.find(({ turn }) => turn);
  return reading ? null : (lit?.turn ?? awaited?.turn ?? shown).deadline;
}

/** The grid that gives each seat the most room. @param {number} seats */
export function seatGrid(seats) {
  const rows = [4, 10, 15, 24].filter((most) => seats > most).length + 1;
  return { rows, columns: Math.max(2, Math.ceil(seats / rows)) };
}

/** The standings, a screenful at a time. The leaders stay, and the rest take turns below them.
 * @template Row @param {Row[]} rows */
export function inPages(rows) {
  if (rows.length <= ROWS) return [rows];
  const size = ROWS - FIXED_ROWS;
  return Array.from({ length: Math.ceil((rows.length - FIXED_ROWS) / size) }, (_, page) => {
    const start = Math.min(FIXED_ROWS + page * size, rows.length - size);
    return [...rows.slice(0, FIXED_ROWS), ...rows.slice(start, start + size)];
  });
}
