"""Twenty-one with no dealer."""

from collections.abc import Sequence

from upcard.cards import Card, Rank
from upcard.games.blackjack.totals import BEST_TOTAL, POINTS
from upcard.games.felt import Felt
from upcard.games.game import Game
from upcard.games.round import Action, Outcome, Reading, Round
from upcard.games.rules import Rules


def solo_total(cards: Sequence[Card]) -> int:
    return sum(11 if card.rank is Rank.ACE else POINTS[card] for card in cards)


class Solo(Game):
    has_dealer = False

    def read(self, cards: Sequence[Card]) -> Reading:
        return Reading(solo_total(cards))

    def explain(self, rules: Rules) -> dict[str, str]:
        return {
            "The aim": "Reach exactly 21. There is no dealer. Number cards count their number, "
            "pictures 10, and an ace always 11.",
            "Your turn": "Players act in seat order. Hit to take a card, or stand to stop.",
            "The result": "Exactly 21 is a blackjack and counts as a win. Over 21 is a bust and "
            "counts as a loss. Standing is a push.",
            "The cards": "One deck, shuffled before every round.",
        }

    def actions(self, rules: Rules, round: Round, seat: int) -> tuple[Action, ...]:
        return (Action.HIT, Action.STAND) if round.turn and round.turn.seat == seat else ()

    def _deal(self, felt: Felt) -> None:
        felt.deal_to_each_seat()
        felt.deal_to_each_seat()
        _play_on(felt)

    def _act(self, felt: Felt, seat: int, action: Action) -> None:
        if action is Action.HIT:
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
