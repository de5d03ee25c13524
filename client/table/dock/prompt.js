// The two lines above the buttons: what is happening, and what there is to know about it.

import {
  aboutToMissTheDeal,
  hasRoom,
  isFinale,
  isLastRound,
  mySeat,
  placeInQueue,
} from "../../live/queries.js";
import { dealersEnd, result } from "../../seats/result.js";
import { amount, isolated, worth } from "../../shared/words.js";
import { hasAsked } from "./knock.js";

const TIMED_OUT = "You ran out of time.";

/** For someone with no seat. @param {Table} table @param {You} you */
function welcome(table, you) {
  const place = placeInQueue(table, you);
  if (!you.may_sit) return "You are watching";
  if (place) return `You are number ${place} in the queue`;
  if (table.locked) return "The host has locked the seats";
  return hasRoom(table) ? "There is a seat for you" : "The table is full";
}

/** For someone whom the host has not admitted. @param {You} you */
function atTheDoor(you) {
  if (you.door === "turned_away") return ["The host has not let you in", "You can still watch."];
  return you.player && hasAsked(you)
    ? ["You are at the door", "Keep this page open until the host answers."]
    : ["Newcomers ask first", "You can watch meanwhile."];
}

/** What keeps a seat out of the game. @param {Seat} mine @param {Table} table */
function absence({ leaving, sitting_out, hands }, { phase }) {
  if (leaving) return "You leave your seat after this round.";
  if (sitting_out) return "You are sitting out.";
  return phase !== "waiting" && !hands.length ? "You can join the next round." : "";
}

/** @param {Table} table @param {Seat} [mine] */
function play({ all_at_once, phase, seats, dealer }, mine) {
  const acting = !all_at_once && seats.find(({ turn }) => turn);
  if (mine?.turn) {
    const { hand } = mine.turn;
    const which = mine.hands.length > 1 ? `, hand ${hand + 1}` : "";
    return `Your turn${which}: ${worth(mine.hands[hand])}`;
  }
  if (acting) return `${isolated(acting.player.name)} to play`;
  if (phase === "insurance") {
    return mine?.actions.includes("decline") ? "An ace is up. Insurance?" : "Insurance is open";
  }
  if (mine?.actions.length) return `Your turn: ${worth(mine.hands[0])}`;
  if (seats.some((seat) => seat.turn || seat.actions.length))
    return mine ? "Waiting for others" : "The players decide";
  const dealerDraws = dealer && dealer.cards.length > 1 && !dealer.cards.includes(null);
  return dealerDraws ? "The dealer plays…" : "Dealing…";
}

/** @param {Table} table @param {Seat} mine */
function aboutInsurance({ phase }, { actions, insurance }) {
  if (actions.includes("decline")) return "It pays 2:1 if the dealer has blackjack.";
  return insurance && phase === "insurance" ? `You are insured for ${amount(insurance)}.` : "";
}

/** @param {Scene} scene @param {Seat} mine */
function betweenRounds({ shown, you, reading }, mine) {
  const over = mine.hands.length > 0;
  if (!reading && aboutToMissTheDeal(shown, you) && !mine.actions.includes("rebuy")) {
    const last = over ? result(mine, shown).join(" ") : "";
    return [mine.chips === null ? "Dealing soon: join in" : "Dealing soon: bet now", last];
  }
  if (over && (reading || !(mine.ready || mine.sitting_out))) return result(mine, shown);
  if (mine.sitting_out)
    return ["You are sitting out", "You are dealt no cards until you sit back in."];
  if (mine.ready) {
    return ["Waiting for others", mine.next_bet ? `Your bet is ${amount(mine.next_bet)}.` : ""];
  }
  if (mine.actions.includes("rebuy")) return ["You are out of chips", "A fresh stack is free."];
  return [mine.chips === null ? "Ready when you are" : "Place your bet", ""];
}

/** @param {Scene} scene */
function unseated({ shown, you, departed, reading }) {
  const left = mySeat({ seats: departed }, you);
  const queued = placeInQueue(shown, you) > 0;
  if (left && (reading || !queued)) return result(left, shown);
  if (shown.phase === "waiting") return [welcome(shown, you), dealersEnd(shown)];
  if (queued) return [welcome(shown, you), play(shown)];
  return [play(shown), you.may_sit && shown.locked ? `${welcome(shown, you)}.` : ""];
}

/** @param {Scene} scene */
function awaitingRematch({ shown, you, presence }) {
  if (you.host) return "A rematch starts everyone afresh.";
  const people = [...shown.seats.map(({ player }) => player), ...shown.queue, ...presence.watching];
  const host = people.find(({ id }) => id === shown.host);
  return `Waiting for ${host ? isolated(host.name) : "the host"} to start a rematch.`;
}

/** @param {Scene} scene */
export function prompt(scene) {
  const { shown, you, trouble, timedOutIn } = scene;
  const mine = mySeat(shown, you);
  const waiting = shown.phase === "waiting";
  if (scene.closed && waiting && !scene.reading) return ["The table has closed", ""];
  if (!mine && you.may_sit && you.door !== "admitted") {
    const [headline, detail] = atTheDoor(you);
    return [headline, trouble || detail];
  }
  if (isFinale(scene)) return ["The evening is over", trouble || awaitingRematch(scene)];
  if (mine && !you.may_sit) return ["You have a seat here", "This link only watches."];
  let [headline, detail] = !mine
    ? unseated(scene)
    : waiting
      ? betweenRounds(scene, mine)
      : [play(shown, mine), absence(mine, shown) || aboutInsurance(shown, mine)];
  if (
    mine?.hands.length &&
    !(waiting && mine.ready) &&
    timedOutIn === shown.round - Number(waiting)
  ) {
    detail = `${TIMED_OUT} ${detail}`.trim();
  }
  if (waiting && isLastRound(shown)) detail = `${detail} One last round!`.trim();
  if (shown.paused)
    headline = you.host ? "You have paused the game" : "The host has paused the game";
  return [headline, trouble || detail];
}
