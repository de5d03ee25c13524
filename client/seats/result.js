// How a round ended, in words.

import { dealerHasBlackjack } from "../live/queries.js";
import { inASentence, sentences } from "../words/joining.js";
import { say } from "../words/say.js";

/** What the dealer ended with, where that matters to everyone. @param {Table} table */
export function dealersEnd(table) {
  const total = table.dealer?.total ?? 0;
  if (table.void) return say("result-ran-out");
  if (dealerHasBlackjack(table)) return say("result-dealer-blackjack");
  return total > 21 ? say("result-dealer-busts", { total }) : "";
}

/** @param {Seat} seat @param {Table} table */
function headline({ hands, net, insurance }, table) {
  const [{ outcome, total }] = hands;
  if (table.void) return say("result-void");
  if (table.preset === "solo" && outcome === "push") return say("result-stand", { total });
  if (net === null) return outcome ? say(`verdict-${outcome}`) : "";
  if (!net) return hands.length === 1 && !insurance ? say("verdict-push") : say("result-even");
  return say(net > 0 ? "result-win" : "result-lose", { chips: Math.abs(net) });
}

/** @param {Hand} hand */
const held = ({ name, total }) => (name ? inASentence(name) : total);

/** @param {Seat} seat @param {Table} table */
function cause({ hands }, table) {
  const [{ outcome, total }] = hands;
  const { dealer, rules } = table;
  if (table.void) return dealersEnd(table);
  if (dealerHasBlackjack(table)) {
    return outcome === "push" ? say("result-both-blackjack") : dealersEnd(table);
  }
  if (hands.length > 1 && dealer) {
    return (
      dealersEnd(table) ||
      (hands.every((hand) => hand.outcome === "bust")
        ? say("result-all-bust")
        : say("result-dealer-has", { total: held(dealer) }))
    );
  }
  if (outcome === "bust") return say("result-bust", { total });
  if (outcome === "surrender") return say("result-surrendered");
  if (outcome === "blackjack")
    return rules.blackjack_pays ? say("result-pays", { ratio: `${rules.blackjack_pays}` }) : "";
  if (!dealer) return "";
  return (
    dealersEnd(table) || say("result-compared", { mine: held(hands[0]), theirs: held(dealer) })
  );
}

/** @param {Seat} seat @param {Table} table */
function insuranceResult({ insurance }, table) {
  if (!insurance || table.void) return "";
  return dealerHasBlackjack(table)
    ? say("result-insurance-pays", { chips: 2 * insurance })
    : say("result-insurance-lost", { chips: insurance });
}

/** What a seat won or lost, and why. @param {Seat} seat @param {Table} table */
export function result(seat, table) {
  const broke = seat.actions.includes("rebuy") && say("result-broke");
  return [
    headline(seat, table),
    sentences(cause(seat, table), insuranceResult(seat, table), broke),
  ];
}
