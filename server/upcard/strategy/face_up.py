"""Exact odds where no dealer is left to play: in `open` and `solo`."""

from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.totals import BEST_TOTAL
from upcard.games.game import Variant
from upcard.strategy.action_values import Odds
from upcard.strategy.sight import total_in
from upcard.strategy.values import VALUES, Cards, Counts, TooFewCards, without


def standing(points: int, dealer_total: int | None) -> float:
    """A win is worth 1 and a loss -1. With no dealer only 21 wins, and less is a push."""
    if points > BEST_TOTAL:
        return -1.0
    if dealer_total is None:
        return float(points == BEST_TOTAL)
    return float((points > dealer_total) - (points < dealer_total))


class FaceUp:
    """Hands that are drawn from `pack`, against a total that is known."""

    def __init__(self, variant: Variant, pack: Counts, dealer_total: int | None) -> None:
        self._variant, self._pack, self._dealer_total = variant, pack, dealer_total
        self._known: dict[Cards, float] = {}

    def odds(self, hand: Cards) -> Odds:
        points = total_in(self._variant, hand)
        stand = standing(points, self._dealer_total)
        if points == BEST_TOTAL:
            # A natural beats the 21 that a dealer has drawn to.
            return Odds({Action.STAND: 1.0 if len(hand) == 2 else stand})
        hit = self._hit(hand)
        left = without(self._pack, hand)
        busting = [left[v - 1] for v in VALUES if total_in(self._variant, (*hand, v)) > BEST_TOTAL]
        return Odds({Action.HIT: hit, Action.STAND: stand}, sum(busting) / sum(left))

    def _hit(self, hand: Cards) -> float:
        left = without(self._pack, hand)
        if not any(left):
            raise TooFewCards
        worth = [n * self._best((*hand, value)) for value, n in zip(VALUES, left, strict=True) if n]
        return sum(worth) / sum(left)

    def _best(self, hand: Cards) -> float:
        points = total_in(self._variant, hand)
        stand = standing(points, self._dealer_total)
        if points >= BEST_TOTAL or stand == 1:
            return stand
        hand = tuple(sorted(hand))
        if hand not in self._known:
            self._known[hand] = max(stand, self._hit(hand))
        return self._known[hand]
