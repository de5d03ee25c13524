"""One cell of a strategy chart, worked out on the spot in a fraction of a millisecond.

It starts from a full shoe less the hand and the upcard, and pretends that no later card changes
the odds. Hands then differ only by total, and there are just a few dozen of those.
"""

from collections.abc import Callable

from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.options import may_double
from upcard.games.blackjack.totals import BEST_TOTAL, DEALER_STANDS_ON
from upcard.games.game import Variant
from upcard.strategy.action_values import best_action
from upcard.strategy.face_up import standing
from upcard.strategy.sight import Sight
from upcard.strategy.values import (
    ACE,
    COMPLETES_NATURAL,
    SOFT_BONUS,
    VALUES,
    best_total,
    dealer_stands,
    full_shoe,
    total,
    without,
)

# A card's points and its chance.
_Draws = list[tuple[int, float]]
_HIGHEST = BEST_TOTAL + ACE + SOFT_BONUS


def estimated_best(sight: Sight) -> Action:
    if sight.offers_insurance:
        return Action.DECLINE
    left = without(full_shoe(sight.rules.decks, sight.deck), sight.hand + sight.dealer)
    size = sum(left)
    draws = [(value, left[value - 1] / size) for value in VALUES]
    hand = sum(sight.hand), ACE in sight.hand
    natural = 0.0
    if sight.variant is Variant.STANDARD:
        stands, natural = _against_dealer(sight, draws)
    else:
        dealer_total = total(sight.dealer) if sight.dealer else None
        stands = [standing(points, dealer_total) for points in range(_HIGHEST)]
    if sight.variant is Variant.SOLO:
        draws[0] = ACE + SOFT_BONUS, draws[0][1]
        hand = sight.total, False

    totals = _Totals(draws, stands)
    worth: dict[Action, Callable[[], float]] = {
        Action.STAND: lambda: totals.stand(*hand),
        Action.HIT: lambda: totals.hit(*hand),
        Action.DOUBLE: lambda: totals.double(*hand),
        Action.SPLIT: lambda: _split(sight, totals, draws),
        Action.SURRENDER: lambda: -(1 + natural) / 2,
    }
    return best_action({action: worth[action]() for action in sight.actions})


class _Totals:
    def __init__(self, draws: _Draws, stands: list[float]) -> None:
        self._draws, self._stands = draws, stands
        self._known: dict[tuple[int, bool], float] = {}

    def stand(self, hard: int, ace: bool) -> float:
        return self._stands[best_total(hard, ace)]

    def hit(self, hard: int, ace: bool) -> float:
        return sum([p * self.best(hard + card, ace or card == ACE) for card, p in self._draws])

    def double(self, hard: int, ace: bool) -> float:
        return 2 * sum([p * self.stand(hard + card, ace or card == ACE) for card, p in self._draws])

    def best(self, hard: int, ace: bool) -> float:
        if hard >= BEST_TOTAL:
            return self._stands[hard]
        hand = hard, ace and hard + SOFT_BONUS <= BEST_TOTAL
        if hand not in self._known:
            self._known[hand] = max(self.stand(*hand), self.hit(*hand))
        return self._known[hand]


def _split(sight: Sight, totals: _Totals, draws: _Draws) -> float:
    rules, first = sight.rules, sight.hand[0]
    one_hand = 0.0
    for second, chance in draws:
        hard, ace = first + second, ACE in (first, second)
        points = best_total(hard, ace)
        if first == ACE and not rules.hit_split_aces:
            worth = totals.stand(hard, ace)
        elif rules.double_after_split and may_double(rules, points, points != hard):
            worth = max(totals.best(hard, ace), totals.double(hard, ace))
        else:
            worth = totals.best(hard, ace)
        one_hand += chance * worth
    return 2 * one_hand


def _against_dealer(sight: Sight, draws: _Draws) -> tuple[list[float], float]:
    """What standing on each total is worth, and the chance of a natural that is still to come."""
    upcard = sight.upcard
    completes_natural = COMPLETES_NATURAL.get(upcard)
    natural = dict(draws).get(completes_natural or 0, 0.0)
    peeked = sight.rules.hole_card == "peek"
    # The chance that the dealer reaches each hard total: row 0 without an ace, row 1 with one.
    reached = [[0.0] * _HIGHEST, [0.0] * _HIGHEST]
    for card, chance in draws:
        if card != completes_natural:
            reached[ACE in (upcard, card)][upcard + card] = chance / (1 - natural * peeked)

    ends = [0.0] * _HIGHEST
    for hard in range(_HIGHEST):
        for ace in (False, True):
            if not (here := reached[ace][hard]):
                continue
            if dealer_stands(hard, ace, sight.rules.hit_soft_17):
                ends[best_total(hard, ace)] += here
                continue
            for card, chance in draws:
                reached[ace or card == ACE][hard + card] += here * chance

    bust = sum(ends[BEST_TOTAL + 1 :])
    stands = [
        2 * (bust + sum(ends[DEALER_STANDS_ON:points])) + ends[points] - 1
        for points in range(BEST_TOTAL + 1)
    ]
    return stands + [-1.0] * (_HIGHEST - len(stands)), 0.0 if peeked else natural
