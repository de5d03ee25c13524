"""Twenty-one with no dealer."""

from collections.abc import Sequence
from typing import ClassVar

from upcard.cards import Card, Rank
from upcard.games.blackjack.actions import EFFECTS, Action
from upcard.games.blackjack.standard import HitOrStand
from upcard.games.blackjack.totals import BEST_TOTAL, POINTS
from upcard.games.felt import Felt
from upcard.games.game import Variant
from upcard.games.round import Outcome, Reading
from upcard.games.rules import Rules
from upcard.words import Text, say


def solo_total(cards: Sequence[Card]) -> int:
    return sum(11 if card.rank is Rank.ACE else POINTS[card] for card in cards)


class Solo(HitOrStand):
    actions: ClassVar = {action.value: EFFECTS[action] for action in (Action.HIT, Action.STAND)}
    variant = Variant.SOLO
    has_dealer = False

    def read(self, cards: Sequence[Card]) -> Reading:
        return Reading(solo_total(cards))

    def explain(self, rules: Rules) -> dict[Text, Text]:
        return {
            say("topic-aim"): say("rules-aim-solo"),
            say("topic-turn"): say("rules-turn-solo"),
            say("topic-result"): say("rules-result-solo"),
            say("topic-cards"): say("rules-fresh-shoe", decks=1),
        }

    def start(self, felt: Felt) -> None:
        _play_on(felt)

    def carry_out(self, felt: Felt, seat: int, action: str) -> None:
        if action == Action.HIT:
            felt.deal_to(seat)
        else:
            felt.settle(seat, 0, Outcome.PUSH)
        _play_on(felt)


def _play_on(felt: Felt) -> None:
    for seat, index, hand in felt.open_hands():
        if (total := solo_total(hand.cards)) >= BEST_TOTAL:
            felt.settle(seat, index, Outcome.BLACKJACK if total == BEST_TOTAL else Outcome.BUST)
    for seat, index, _ in felt.open_hands():
        felt.ask(seat, index)
        return
    felt.end()
