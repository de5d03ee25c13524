// Says for a screen reader what the felt shows, at the same pace.

import { mySeat } from "../../live/queries.js";
import { cardName } from "../../shared/card.js";
import { el, find } from "../../shared/dom.js";
import { isolated, moveName, worth } from "../../shared/words.js";
import { inARow } from "../../words/joining.js";
import { say } from "../../words/say.js";
import { viewerOf } from "./following.js";

const LINES_KEPT = 40;

/** @param {TableEvent} event @param {Table} shown @param {Seat} [mine] */
export function sentence(event, shown, mine) {
  const seat = shown.seats.find(({ seat }) => seat === event.seat);
  const hand = seat ? seat.hands[event.hand ?? 0] : shown.dealer;
  const owner = !seat
    ? say("the-dealer")
    : seat === mine
      ? say("speaker-you")
      : isolated(seat.player.name);
  const who =
    seat && seat.hands.length > 1
      ? say("speaker-hand", { who: owner, hand: (event.hand ?? 0) + 1 })
      : owner;
  /** @param {string} text */
  const told = (text) => say("with-label", { label: who, text });
  switch (event.type) {
    case "card":
    case "reveal":
      // A player need not sit through everyone's opening cards before hearing "Your turn".
      if (mine && seat && seat !== mine && (hand?.cards.length ?? 0) <= 2) return;
      if (!event.total) return told(cardName(event.card));
      return say("told-card", { who, card: cardName(event.card), total: worth(event) });
    case "discard":
      return say("told-discard", { who, card: cardName(event.card) });
    case "action":
      return told(moveName(event.action ?? ""));
    case "outcome":
      return told(inARow(hand?.name, say(`outcome-${event.outcome}`)));
  }
}

/** @param {TableEvent} event @param {Scene} scene */
export function announce(event, { shown: view, departed, you }) {
  const log = find("#announcer");
  // A result is that of whoever played the hand, even if another has the seat by now.
  const shown = { ...view, seats: [...departed, ...view.seats] };
  const mine = mySeat(shown, you);
  if (shown.all_at_once && event.seat !== undefined && event.seat !== viewerOf(shown, you)?.seat)
    return;
  const line = sentence(event, shown, mine);
  if (line) log.append(el("p", "", line));
  if (log.children.length > LINES_KEPT) log.firstChild?.remove();
}
