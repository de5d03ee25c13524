// How a round ended, in words.

import { dealerHasBlackjack } from "../live/queries.js";
import { amount } from "../shared/words.js";

/** @type {Record<string, string>} */
const VERDICTS = {
  blackjack: "Blackjack!",
  win: "You win!",
  push: "Push.",
  lose: "The dealer wins.",
  bust: "Bust!",
  surrender: "Surrendered.",
};

/** What the dealer ended with, where that matters to everyone. @param {Table} table */
export function dealersEnd(table) {
  const total = table.dealer?.total ?? 0;
  if (table.void) return "The cards ran out, and every stake went back.";
  if (dealerHasBlackjack(table)) return "The dealer has blackjack.";
  return total > 21 ? `The dealer busts with ${total}.` : "";
}

/** @param {Seat} seat @param {Table} table */
function headline({ hands, net, insurance }, table) {
  const [{ outcome, total }] = hands;
  if (table.void) return "The round is void.";
  if (table.preset === "solo" && outcome === "push") return `You stand on ${total}.`;
  if (net === null) return VERDICTS[outcome ?? ""] ?? "";
  if (!net) return hands.length === 1 && !insurance ? VERDICTS.push : "You break even.";
  return `You ${net > 0 ? "win" : "lose"} ${amount(Math.abs(net))}.`;
}

/** @param {Seat} seat @param {Table} table */
function cause({ hands }, table) {
  const [{ outcome, total, name }] = hands;
  const { dealer, rules } = table;
  if (table.void) return dealersEnd(table);
  if (dealerHasBlackjack(table)) {
    return outcome === "push" ? "You both have blackjack." : dealersEnd(table);
  }
  if (hands.length > 1 && dealer) {
    return (
      dealersEnd(table) ||
      (hands.every((hand) => hand.outcome === "bust")
        ? "Every hand busts."
        : `The dealer has ${dealer.name ?? dealer.total}.`)
    );
  }
  if (outcome === "bust") return `You bust with ${total}.`;
  if (outcome === "surrender") return "You surrendered, for half your bet back.";
  if (outcome === "blackjack")
    return rules.blackjack_pays ? `Blackjack pays ${rules.blackjack_pays}!` : "";
  if (!dealer) return "";
  const [mine, theirs] = [name ?? total, dealer.name ?? dealer.total];
  return dealersEnd(table) || `You have ${mine}, the dealer ${theirs}.`;
}

/** @param {Seat} seat @param {Table} table */
function insuranceResult({ insurance }, table) {
  if (!insurance || table.void) return "";
  return dealerHasBlackjack(table)
    ? `Insurance pays ${amount(2 * insurance)}.`
    : `Insurance of ${amount(insurance)} is lost.`;
}

/** What a seat won or lost, and why. @param {Seat} seat @param {Table} table */
export function result(seat, table) {
  const broke = seat.actions.includes("rebuy") && "You are out of chips.";
  const reasons = [cause(seat, table), insuranceResult(seat, table), broke];
  return [headline(seat, table), reasons.filter(Boolean).join(" ")];
}
