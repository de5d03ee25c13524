// The usual deck, and how an added game's differs from it.

import { cardText } from "../shared/words.js";
import { say } from "../words/say.js";

export const USUAL_DECK = [..."HCDS"].flatMap((suit) =>
  [..."23456789TJQKA"].map((rank) => suit + rank),
);

/** A server that could order the deck after seeing the key could arrange the whole shoe.
 * @param {string[]} deck */
export const isInUsualOrder = (deck) =>
  deck
    .map((card) => USUAL_DECK.indexOf(card))
    .every((place, index, places) => place >= (index ? places[index - 1] : 0));

/** For a notice, which has no room for a list of cards. @param {Dealing | undefined} dealing */
export const deckInBrief = (dealing) => say("deck-notice", { count: dealing?.deck.length });

/** Empty for the usual 52 cards. @param {Dealing | undefined} dealing */
export function describeDeck(dealing) {
  const deck = dealing?.deck ?? USUAL_DECK;
  const missing = USUAL_DECK.filter((card) => !deck.includes(card));
  const extra = deck.filter((card, index) => deck.indexOf(card) < index);
  const facts = { count: deck.length, missing: cardText(missing), extra: cardText(extra) };
  if (missing.length) return say(extra.length ? "deck-both" : "deck-without", facts);
  return extra.length ? say("deck-with", facts) : "";
}
