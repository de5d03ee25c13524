// Questions about a view that several parts of the page ask.

import { say } from "../words/say.js";

/** @param {{seats: Seat[]}} table @param {You} you */
export const mySeat = ({ seats }, you) => seats.find(({ player }) => player.id === you.player?.id);

/** Counted from 1, or 0 if I am not in it. @param {Table} table @param {You} you */
export const placeInQueue = ({ queue }, you) =>
  queue.findIndex(({ id }) => id === you.player?.id) + 1;

/** With more seated than this, a table is large, and a phone's `seats` has only its own. */
export const LARGE_ABOVE = 30;

/** @param {Table} table */
export const seatedCount = ({ tally, seats }) => tally?.seated ?? seats.length;

/** The standings that a view has: in a large table's cut, the leaders and those near me.
 * @param {Table} table @returns {Pick<Table, "seats" | "former">} */
export const inSight = (table) => (table.crowd ? { seats: [], former: table.crowd.near } : table);

/** Between rounds, a bot gives up its seat to a person. @param {Table} table */
export const hasRoom = (table) =>
  seatedCount(table) < table.seat_count ||
  (table.phase === "waiting" && table.seats.some(({ bot }) => bot));

/** Whoever lost their seat by being away may come back. @param {Table} table @param {You} you */
export const isLockedOut = ({ locked }, { host, seat_lapsed }) => locked && !host && !seat_lapsed;

/** Whether the round waits for a decision of mine. @param {Table} table @param {You} you */
export function awaitsMe(table, you) {
  const mine = mySeat(table, you);
  return !!mine && (!!mine.turn || isAskedOutsideATurn(table, mine));
}

/** As for insurance, where several seats answer at once. @param {Table} table @param {Seat} seat */
export const isAskedOutsideATurn = ({ phase }, { actions }) =>
  phase !== "waiting" && actions.length > 0;

/** Whether I am the only person seated, which lets me manage the bots.
 * @param {Table} table @param {You} you */
export const aloneAtTable = (table, you) =>
  !table.crowd && !!mySeat(table, you) && table.seats.filter(({ bot }) => !bot).length === 1;

/** Whether I host, and not only as a stand-in. @param {Table} table @param {You} you */
export const isOwner = ({ owner }, { host, player }) => host && owner === player?.id;

/** The usual felt shows one turn at a time, in seven places. @param {Table} table */
export const needsPartyFelt = ({ all_at_once, seat_count }) => all_at_once || seat_count > 7;

/** @param {{rules: Rules}} table */
export const hasChips = ({ rules }) => "min_bet" in rules;

/** Where every round is shuffled, there is nothing to count. @param {Table} table */
export const keepsItsShoe = ({ rules }) => !!rules.penetration;

/** @param {Table} table */
export const dealerHasBlackjack = ({ dealer }) => dealer?.total === 21 && dealer.cards.length === 2;

/** @param {Seat} seat */
export const handsPlayed = ({ score }) => score.wins + score.pushes + score.losses;

/** What a seat has on its hands and its insurance. @param {Seat} seat */
export const staked = ({ hands, insurance }) =>
  hands.reduce((sum, { bet }) => sum + (bet ?? 0), insurance ?? 0);

/** What a knock-out ranks someone by, which a bet does not lower. @param {Seat | Standing} one */
export const stackOf = ({ race, chips }) => race?.stack ?? chips ?? 0;

/** Between rounds. Whoever is broke in a knock-out has nothing to do. @param {Seat} seat */
export const isAwaitedToBet = ({ ready, sitting_out, actions }) =>
  !ready && !sitting_out && actions.length > 0;

/** Whether the countdown to the deal runs, and I am not in it yet.
 * @param {Table} table @param {You} you */
export function aboutToMissTheDeal(table, you) {
  const mine = mySeat(table, you);
  return !!mine && table.phase === "waiting" && !!table.deadline && isAwaitedToBet(mine);
}

/** Whether the round in play, or else the next, ends the evening. @param {Table} table */
export const isLastRound = ({ evening }) => evening.rounds === evening.played + 1;

/** Whether the evening is over, and its last round has been read. @param {ShownStep} step */
export const isFinale = ({ shown, reading }) => shown.evening.over && !reading;

/** A round keeps its number while its result is read. @param {ShownStep} step */
export const roundShown = ({ shown, reading }) => shown.evening.played + (reading ? 0 : 1);

/** @param {ShownStep} step */
export const showsLastRound = (step) =>
  !isFinale(step) && roundShown(step) === step.shown.evening.rounds;

/** Empty for an evening with no set end. @param {ShownStep} step */
export function roundLabel(step) {
  const { rounds, stage } = step.shown.evening;
  if (isFinale(step)) return say("evening-over");
  if (showsLastRound(step)) return say("last-round");
  if (!stage) return rounds === null ? "" : say("round-of", { round: roundShown(step), rounds });
  // The view's own stage has moved on while a result is read.
  const before = roundShown(step) - 1;
  const number = Math.floor(before / stage.rounds) + 1;
  const facts = { ...stage, number, round: (before % stage.rounds) + 1 };
  return say(number === stage.of ? "round-of-final" : "round-of-stage", facts);
}

/** @param {string} type @param {TableEvent[]} events @param {Table} before @param {You} you */
export const myEvent = (type, events, before, you) =>
  events.find((event) => event.type === type && event.seat === mySeat(before, you)?.seat);

/** @param {Table} table */
export const isFinalStage = ({ evening: { stage } }) => !!stage && stage.number === stage.of;

/** In a knock-out's final, or a last round called before it. @param {Table} table */
export const playsForTheWin = ({ evening }) => evening.stage?.through === 1;
