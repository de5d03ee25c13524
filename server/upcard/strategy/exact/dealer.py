"""How the dealer's hand ends, for thousands of packs at once.

The chance of some cards does not depend on their order. So each set of cards on which a dealer can
finish is priced once, and multiplied by the number of orders in which the dealer can draw it.
"""

from collections import defaultdict
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from upcard.games.blackjack.totals import BEST_TOTAL, DEALER_STANDS_ON
from upcard.strategy.values import ACE, VALUES, Cards, dealer_stands, is_two_card_21, total

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

# Endings 0 to 4 are the totals 17 to 21.
BUST, NATURAL = 5, 6
ENDINGS = 7

# Few enough that the working arrays stay in the processor's cache.
_PACKS_AT_ONCE = 96


class Dealer:
    def __init__(self, upcards: Cards, hit_soft_17: bool) -> None:
        finished = [_finished_hands(upcard, hit_soft_17) for upcard in upcards]
        hands = {hand for orders in finished for hand in orders}
        # A hand is priced from the same hand less its last card, so those parts get rows too.
        parts = {hand[:size] for hand in hands for size in range(len(hand) + 1)}
        rows = {part: row for row, part in enumerate(sorted(parts, key=lambda p: (len(p), p)))}

        self._size = len(rows)
        by_ending: list[list[Cards]] = [[] for _ in range(ENDINGS)]
        for hand in sorted(hands):
            by_ending[_ending(hand)].append(hand)
        # For each ending, the rows of its hands, and by upcard their numbers of orders.
        self._finished = [
            (
                np.array([rows[hand] for hand in group], dtype=np.int64),
                np.array([[orders.get(hand, 0) for hand in group] for orders in finished], float),
            )
            for group in by_ending
        ]

        # A draw is a value, and how many cards of that value the hand already holds.
        draws: dict[tuple[int, int], int] = {}
        by_size = defaultdict(list)
        for part in list(rows)[1:]:
            draw = draws.setdefault((part[-1], part.count(part[-1]) - 1), len(draws))
            by_size[len(part)].append((rows[part[:-1]], draw))
        self._drawn_value, self._already_held = np.array(list(draws)).T
        self._steps = [np.array(step).T.copy() for step in by_size.values()]

    def endings(self, packs: Integers) -> Floats:
        """By pack, upcard and ending: the chance that the dealer shows that card and ends so."""
        chances = [
            self._endings(packs[start : start + _PACKS_AT_ONCE].T)
            for start in range(0, len(packs), _PACKS_AT_ONCE)
        ]
        return np.concatenate(chances, axis=2).T

    def _endings(self, packs: Integers) -> Floats:
        available = np.maximum(packs[self._drawn_value - 1] - self._already_held[:, None], 0.0)
        sizes = packs.sum(axis=0)
        chance = np.empty((self._size, packs.shape[1]))
        chance[0], row = 1, 1
        for held, (shorter, draw) in enumerate(self._steps):
            odds = available / np.maximum(sizes - held, 1)
            longer = chance[row : row + len(draw)]
            np.multiply(chance.take(shorter, axis=0), odds.take(draw, axis=0), out=longer)
            row += len(draw)
        return np.array([orders @ chance.take(rows, axis=0) for rows, orders in self._finished])


@lru_cache(maxsize=32)
def dealer_showing(upcards: Cards, hit_soft_17: bool) -> Dealer:
    return Dealer(upcards, hit_soft_17)


def _finished_hands(upcard: int, hit_soft_17: bool) -> dict[Cards, int]:
    """Each hand, highest card first, with the number of orders in which it can come."""
    finished: dict[Cards, int] = {}
    drawing: dict[Cards, int] = {(upcard,): 1}
    while drawing:
        longer: dict[Cards, int] = defaultdict(int)
        for hand, ways in drawing.items():
            for value in VALUES:
                longer[tuple(sorted((*hand, value), reverse=True))] += ways
        drawing = {}
        for hand, ways in longer.items():
            stands = dealer_stands(sum(hand), ACE in hand, hit_soft_17)
            (finished if stands else drawing)[hand] = ways
    return finished


def _ending(hand: Cards) -> int:
    if is_two_card_21(hand):
        return NATURAL
    return BUST if total(hand) > BEST_TOTAL else total(hand) - DEALER_STANDS_ON
