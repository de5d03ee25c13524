// Turns the actions that the view offers me into buttons, named by their `data-do`.

import { amount } from "../shared/words.js";
import { mySeat } from "./felt.js";

/** With no commands, a button is shown but cannot be pressed.
 * @typedef {{label?: string, commands: Command[]}} Offer */

/**
 * @param {Scene} scene @param {import("./betting.js").Betting} betting
 * @param {boolean} dealing whether players' cards are still to be shown
 * @returns {Record<string, Offer>}
 */
export function offers({ table, shown, you }, betting, dealing) {
  const mine = mySeat(table, you);
  const { turn, round } = table;
  if (!mine) return {};
  if (turn?.seat === mine.seat) {
    return Object.fromEntries(
      turn.actions.map((action) => [action, { commands: [{ do: action, turn: turn.id }] }]),
    );
  }
  /** @param {string} action @param {string} [label] */
  const offer = (action, label) =>
    mine.actions.includes(action) ? { [action]: { label, commands: [{ do: action, round }] } } : {};

  if (table.phase === "insurance") {
    const { total, bet } = mine.hands[0] ?? {};
    const label = total === 21 ? "Even money" : `Insure for ${amount((bet ?? 0) / 2)}`;
    return { ...offer("insure", label), ...offer("decline") };
  }
  if (mine.extras.includes("stand_ahead") && !dealing) {
    const on = !mine.standing_ahead;
    const label = on ? "Stand ahead" : "Standing ✓";
    return { stand_ahead: { label, commands: [{ do: "stand_ahead", round, on }] } };
  }
  // The next round's buttons would give away that the cards still to come end this one.
  if (dealing) return {};
  if (mine.chips === null) return offer("ready", mine.hands.length ? "Play again" : "Deal me in");

  // Likewise the stack: until the dealer is done, I bet from the chips that I can see.
  const chips = mySeat(shown, you)?.chips ?? 0;
  const settled = shown.phase === "waiting";
  if (chips < Number(table.rules.min_bet)) return settled ? offer("rebuy") : {};
  return mine.actions.includes("bet") ? { ready: betting.offer(table, mine, chips) } : {};
}
