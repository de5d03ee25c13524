// The one line above the buttons: what is happening, or how my round ended.

import { amount, isolated, OUTCOMES, worth } from "../shared/words.js";
import { hasRoom, mySeat } from "./felt.js";

/** @type {Record<string, string>} */
const RESULTS = {
  win: "You win!",
  lose: "The dealer wins.",
  push: "Push.",
  surrender: "Surrendered.",
};

/** @param {Seat} seat @param {Table} table */
function result({ hands, net }, table) {
  const outcome = hands[0].outcome ?? "";
  if (table.void) return "The round is void.";
  if (table.preset === "solo" && outcome === "push") return `You stand on ${hands[0].total}.`;
  const verdict = hands.length > 1 ? "" : (RESULTS[outcome] ?? OUTCOMES[outcome]);
  if (net === null || (!net && outcome === "push" && verdict)) return verdict;
  const balance = net
    ? `You ${net > 0 ? "win" : "lose"} ${amount(Math.abs(net))}.`
    : "You break even.";
  return outcome === "win" || !verdict ? balance : `${verdict} ${balance}`;
}

/** @param {Table} table @param {You} you */
function welcome(table, you) {
  const { queue, locked } = table;
  const place = queue.findIndex(({ id }) => id === you.player?.id) + 1;
  if (!you.may_sit) return "You are watching";
  if (place) return `You are number ${place} in the queue`;
  if (locked) return "The host has locked the seats";
  return hasRoom(table) ? "There is a seat for you" : "The table is full";
}

/** @param {Scene} scene */
export function prompt({ shown, you }) {
  const mine = mySeat(shown, you);
  const { turn, phase, seats } = shown;
  const acting = seats.find(({ seat }) => seat === turn?.seat);
  if (shown.paused) return "The host has paused the game";
  if (shown.queue.some(({ id }) => id === you.player?.id)) return welcome(shown, you);
  if (turn && acting) {
    if (acting !== mine) return `${isolated(acting.player.name)} to play`;
    const which = mine.hands.length > 1 ? `, hand ${turn.hand + 1}` : "";
    return `Your turn${which}: ${worth(mine.hands[turn.hand])}`;
  }
  if (phase === "insurance") {
    return mine?.actions.includes("decline") ? "An ace is up. Insurance?" : "Insurance is open";
  }
  if (phase === "playing") return "Dealing…";
  if (mine?.ready) return "Waiting for the others";
  if (mine?.hands.length) return result(mine, shown);
  if (mine?.sitting_out) return "You are sitting out";
  if (mine) return mine.chips === null ? "Ready when you are" : "Place your bet";
  return welcome(shown, you);
}
