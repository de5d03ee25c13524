"""Five cards each against the dealer's five."""

from collections.abc import Sequence

from upcard.cards import Card
from upcard.games.dealing import Deal
from upcard.games.felt import Felt
from upcard.games.game import Game
from upcard.games.poker import HAND_SIZE, laid_out, strength
from upcard.games.round import Outcome, Reading
from upcard.games.rules import Rules
from upcard.words import Text, say


class Showdown(Game):
    needs_distinct_cards = True

    def read(self, cards: Sequence[Card]) -> Reading:
        return Reading(name=strength(cards).name if len(cards) == HAND_SIZE else None)

    def explain(self, rules: Rules) -> dict[Text, Text]:
        return {
            say("topic-aim"): say("rules-aim-poker"),
            say("topic-hands"): say("rules-hands-poker"),
            say("topic-ties"): say("rules-ties-poker"),
            say("topic-cards"): say("rules-fresh-shoe", decks=1),
        }

    def opening(self, rules: Rules) -> Deal:
        return Deal(HAND_SIZE, HAND_SIZE, sorts_hands=True)

    def start(self, felt: Felt) -> None:
        felt.dealer = laid_out(felt.dealer)
        theirs = strength(felt.dealer)
        for seat, index, hand in felt.open_hands():
            felt.update_hand(seat, index, cards=laid_out(hand.cards))
            ours = strength(hand.cards)
            level = Outcome.PUSH if ours == theirs else Outcome.LOSE
            felt.settle(seat, index, Outcome.WIN if ours > theirs else level)
        felt.end()
