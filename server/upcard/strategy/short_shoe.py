"""Estimated odds for a shoe that may run out in this round, and then reuse its discards.

The last cards of the shoe are followed one by one. The discards are far more numerous, so we assume
that drawing one does not change the odds of the next.
"""

from collections.abc import Callable
from functools import cache

from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.options import may_double
from upcard.games.blackjack.totals import BEST_TOTAL
from upcard.games.game import Variant
from upcard.strategy.action_values import Odds
from upcard.strategy.face_up import standing
from upcard.strategy.sight import Sight
from upcard.strategy.values import (
    ACE,
    COMPLETES_NATURAL,
    SOFT_BONUS,
    VALUES,
    Counts,
    TooFewCards,
    best_total,
    dealer_stands,
    full_shoe,
    total,
    without,
)

# The points with each ace as 1, and whether there is an ace.
_Hand = tuple[int, bool]
# A card's value, its chance, and the unseen cards that it leaves.
_Draws = list[tuple[int, float, Counts]]
# The chance of each total on which the dealer may end.
_Endings = dict[int, float]
_NATURAL, _BUST = -1, 0


def short_shoe_odds(sight: Sight) -> Odds:
    """Raises TooFewCards for insurance, and if there are no discards to reshuffle."""
    discards = sight.discards
    if discards is None:
        full = full_shoe(sight.rules.decks, sight.deck)
        seen = [a - b for a, b in zip(full, sight.unseen, strict=True)]
        discards = without(tuple(seen), sight.hand + sight.dealer)
    if not any(discards) or sight.offers_insurance:
        raise TooFewCards
    return _ShortShoe(sight, discards).odds()


def _draws_from(counts: Counts) -> _Draws:
    size = sum(counts)
    return [(v, counts[v - 1] / size, without(counts, [v])) for v in VALUES if counts[v - 1]]


class _ShortShoe:
    """In each method, `left` is the unseen cards. One of them is kept back as any hole card."""

    def __init__(self, sight: Sight, discards: Counts) -> None:
        self._sight, self._discards = sight, _draws_from(discards)
        self._has_hole = sight.variant is Variant.STANDARD and sight.rules.hole_card == "peek"
        self._ruled_out = COMPLETES_NATURAL.get(sight.upcard) if self._has_hole else None
        self._best = cache(self._best_play)
        self._dealer = cache(self._dealer_drawing)
        self._endings = cache(self._dealer_from_upcard)

    def odds(self) -> Odds:
        sight, left = self._sight, self._sight.unseen
        hand = 0, False
        for value in sight.hand:
            hand = self._with(hand, value)
        worth: dict[Action, Callable[[], float]] = {
            Action.STAND: lambda: self._stand(hand, left),
            Action.HIT: lambda: self._after_a_card(self._best, hand, left),
            Action.DOUBLE: lambda: self._double(hand, left),
            Action.SPLIT: lambda: 2 * self._after_a_card(self._split_hand, self._one_of_pair, left),
            Action.SURRENDER: lambda: -(1 + self._endings(left).get(_NATURAL, 0)) / 2,
        }
        ev = {action: worth[action]() for action in sight.actions}
        if Action.HIT not in ev:
            return Odds(ev)
        bust = self._after_a_card(lambda drawn, _: drawn[0] > BEST_TOTAL, hand, left)
        return Odds(ev, round(bust, 12))

    @property
    def _one_of_pair(self) -> _Hand:
        return self._with((0, False), self._sight.hand[0])

    def _with(self, hand: _Hand, value: int) -> _Hand:
        if value == ACE and self._sight.variant is Variant.SOLO:
            return hand[0] + ACE + SOFT_BONUS, False
        return hand[0] + value, hand[1] or value == ACE

    def _after_a_card(
        self, worth: Callable[[_Hand, Counts], float], hand: _Hand, left: Counts
    ) -> float:
        draws = self._player_draws(left)
        return sum(chance * worth(self._with(hand, value), rest) for value, chance, rest in draws)

    def _player_draws(self, left: Counts) -> _Draws:
        if sum(left) <= self._has_hole:
            return self._from_discards(left)
        # Condition each card's chance on the dealer's peek having found no natural.
        return [
            (value, chance * self._passes_peek(rest) / self._passes_peek(left), rest)
            for value, chance, rest in _draws_from(left)
            if self._passes_peek(rest)
        ]

    def _passes_peek(self, left: Counts) -> float:
        return 1 - left[self._ruled_out - 1] / sum(left) if self._ruled_out else 1

    def _from_discards(self, left: Counts) -> _Draws:
        return [(value, chance, left) for value, chance, _ in self._discards]

    def _best_play(self, hand: _Hand, left: Counts) -> float:
        stand = self._stand(hand, left)
        if best_total(*hand) >= BEST_TOTAL:
            return stand
        return max(stand, self._after_a_card(self._best, hand, left))

    def _double(self, hand: _Hand, left: Counts) -> float:
        return 2 * self._after_a_card(self._stand, hand, left)

    def _split_hand(self, hand: _Hand, left: Counts) -> float:
        """Value one split hand as if it were played first, with no resplit."""
        sight, rules, points = self._sight, self._sight.rules, best_total(*hand)
        if sight.hand[0] == ACE and not rules.hit_split_aces:
            return self._stand(hand, left)
        doubles = rules.double_after_split and sight.spare_bets > 1 and points < BEST_TOTAL
        if doubles and may_double(rules, points, points != hand[0]):
            return max(self._best(hand, left), self._double(hand, left))
        return self._best(hand, left)

    def _stand(self, hand: _Hand, left: Counts) -> float:
        points, dealer = best_total(*hand), self._sight.dealer
        if self._sight.variant is not Variant.STANDARD or points > BEST_TOTAL:
            return standing(points, total(dealer) if dealer else None)
        return sum(
            chance * (-1 if ending == _NATURAL else standing(points, ending))
            for ending, chance in self._endings(left).items()
        )

    def _dealer_from_upcard(self, left: Counts) -> _Endings:
        upcard = self._sight.upcard
        endings: _Endings = {}
        for value, chance, rest in self._dealer_draws(left):
            if value != COMPLETES_NATURAL.get(upcard):
                later = self._dealer(self._with((upcard, upcard == ACE), value), rest)
                _add(endings, later, chance / self._passes_peek(left))
            elif not self._has_hole:
                endings[_NATURAL] = chance
        return endings

    def _dealer_drawing(self, hand: _Hand, left: Counts) -> _Endings:
        if dealer_stands(*hand, self._sight.rules.hit_soft_17):
            return {_BUST if hand[0] > BEST_TOTAL else best_total(*hand): 1.0}
        endings: _Endings = {}
        for value, chance, rest in self._dealer_draws(left):
            _add(endings, self._dealer(self._with(hand, value), rest), chance)
        return endings

    def _dealer_draws(self, left: Counts) -> _Draws:
        return _draws_from(left) if any(left) else self._from_discards(left)


def _add(endings: _Endings, more: _Endings, weight: float) -> None:
    for ending, chance in more.items():
        endings[ending] = endings.get(ending, 0.0) + weight * chance
