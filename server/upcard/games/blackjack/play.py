"""The course of a round of blackjack."""

from collections.abc import Sequence

from upcard.cards import Card
from upcard.games.blackjack.explain import explain
from upcard.games.blackjack.totals import (
    BEST_TOTAL,
    dealer_must_hit,
    is_two_card_21,
    reading,
    total,
)
from upcard.games.felt import Felt
from upcard.games.game import Game
from upcard.games.round import Action, Outcome, PlayerHand, Reading, Round
from upcard.games.rules import Rules


class Blackjack(Game):
    def read(self, cards: Sequence[Card]) -> Reading:
        return reading(cards)

    def explain(self, rules: Rules) -> dict[str, str]:
        return explain(rules)

    def deal(self, felt: Felt) -> None:
        felt.deal_to_each_seat()
        felt.deal_to_dealer()
        felt.deal_to_each_seat()
        felt.deal_hole_card()
        self._peek(felt)

    def actions(self, rules: Rules, round: Round, seat: int) -> tuple[Action, ...]:
        if round.turn is None or round.turn.seat != seat:
            return ()
        return Action.HIT, Action.STAND

    def act(self, felt: Felt, seat: int, action: Action) -> None:
        assert felt.turn is not None
        index = felt.turn.hand
        if action is Action.STAND:
            felt.stand(seat, index)
        elif total(felt.deal_to(seat, index).cards) > BEST_TOTAL:
            felt.settle(seat, index, Outcome.BUST)
        self._play_on(felt)

    def _peek(self, felt: Felt) -> None:
        assert felt.hole is not None
        if is_two_card_21((*felt.dealer, felt.hole)):
            self._finish(felt)
            return
        for seat, index, hand in felt.open_hands():
            if is_two_card_21(hand.cards):
                felt.settle(seat, index, Outcome.BLACKJACK)
        self._play_on(felt)

    def _play_on(self, felt: Felt) -> None:
        for seat, index, hand in felt.open_hands():
            if not hand.stood and total(hand.cards) < BEST_TOTAL:
                felt.ask(seat, index)
                return
        self._finish(felt)

    def _finish(self, felt: Felt) -> None:
        felt.turn_hole_card()
        if any(felt.open_hands()):
            while dealer_must_hit(felt.dealer, felt.rules.hit_soft_17):
                felt.deal_to_dealer()
        for seat, index, hand in felt.open_hands():
            felt.settle(seat, index, _outcome(hand, felt.dealer))
        felt.end()


def _outcome(hand: PlayerHand, dealer: Sequence[Card]) -> Outcome:
    if is_two_card_21(dealer):
        return Outcome.PUSH if is_two_card_21(hand.cards) else Outcome.LOSE
    ours, theirs = total(hand.cards), total(dealer)
    if theirs > BEST_TOTAL or ours > theirs:
        return Outcome.WIN
    return Outcome.PUSH if ours == theirs else Outcome.LOSE
