// The one line above the buttons: what is happening, or how my round ended.

import { amount, OUTCOMES, worth } from "../shared/words.js";
import { mySeat, SEATS } from "./felt.js";

/** Keeps a right-to-left name from reordering the sentence. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @type {Record<string, string>} */
const RESULTS = {
  win: "You win!",
  lose: "The dealer wins.",
  push: "Push.",
  surrender: "Surrendered.",
};

/** @param {Seat} seat @param {Table} table */
function result({ hands, net }, { preset }) {
  const outcome = hands[0].outcome ?? "";
  if (preset === "solo" && outcome === "push") return `You stand on ${hands[0].total}.`;
  if (!net) return hands.length > 1 ? "You break even." : (RESULTS[outcome] ?? OUTCOMES[outcome]);
  const lead = hands.length > 1 || outcome === "win" ? "" : (RESULTS[outcome] ?? OUTCOMES[outcome]);
  return `${lead} You ${net > 0 ? "win" : "lose"} ${amount(Math.abs(net))}.`.trim();
}

/** @param {Scene} scene */
export function prompt({ shown, you }) {
  const mine = mySeat(shown, you);
  const { turn, phase, seats } = shown;
  const acting = seats.find(({ seat }) => seat === turn?.seat);
  if (turn && acting) {
    if (acting !== mine) return `${isolated(acting.player.name)} to play`;
    const which = mine.hands.length > 1 ? `, hand ${turn.hand + 1}` : "";
    return `Your turn${which}: ${worth(mine.hands[turn.hand])}`;
  }
  if (phase === "insurance") return "The dealer shows an ace. Insurance?";
  if (phase === "playing") return "Dealing…";
  if (mine?.ready) return "Waiting for the others";
  if (mine?.hands.length) return result(mine, shown);
  if (mine?.sitting_out) return "You are sitting out";
  if (mine) return mine.chips === null ? "Ready when you are" : "Place your bet";
  if (shown.deadline) return "The next round is about to start";
  if (!you.may_sit) return "You are watching";
  return seats.length < SEATS ? "There is a seat for you" : "The table is full";
}
