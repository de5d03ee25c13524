"""How the dealer's hand ends, for thousands of packs at once.

The chance of some cards does not depend on their order. So each set of cards on which a dealer can
finish is priced once, and multiplied by the number of orders in which the dealer can draw it.
"""

from functools import lru_cache
from itertools import groupby, islice

import numpy as np
from numpy.typing import NDArray

from upcard.games.blackjack.totals import BEST_TOTAL, DEALER_STANDS_ON
from upcard.strategy.values import Cards, dealer_hands, is_two_card_21, total

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

# Endings 0 to 4 are the totals 17 to 21.
BUST, NATURAL = 5, 6
ENDINGS = 7

# Blocks this small stay in the processor's cache. They are also below the size at which OpenBLAS
# shares a product among threads, which on a busy machine makes it ten times slower.
_PACKS_AT_ONCE = 96
_HANDS_AT_ONCE = 256


class Dealer:
    """Computes a sorted hand's chance from the same hand less its last card, and that card."""

    def __init__(self, upcards: Cards, hit_soft_17: bool) -> None:
        orders = [dict(dealer_hands((upcard,), hit_soft_17)) for upcard in upcards]
        finished = sorted(set[Cards]().union(*orders))
        beginnings = {hand[:size] for hand in finished for size in range(len(hand))}
        self._rows = {hand: row for row, hand in enumerate(sorted(sorted(beginnings), key=len))}
        # A last card's chance depends on its value, how many of that value the hand already holds,
        # and the hand's size.
        self._last_cards: dict[tuple[int, int, int], int] = {}

        self._beginnings = [
            self._recipe([*hands]) for size, hands in groupby(self._rows, len) if size
        ]
        self._upcards = len(upcards)
        self._finishes = []
        for ending, alike in groupby(sorted(finished, key=_ending), _ending):
            while hands := [*islice(alike, _HANDS_AT_ONCE)]:
                ways = np.array([[of.get(hand, 0) for hand in hands] for of in orders], float)
                self._finishes.append((ending, ways, self._recipe(hands)))
        self._value, self._alike, self._held = np.array(list(self._last_cards)).T

    def endings(self, packs: Integers) -> Floats:
        """The chance that the dealer shows an upcard and has an ending, by pack, upcard, ending."""
        chances = [
            self._endings(packs[start : start + _PACKS_AT_ONCE].T)
            for start in range(0, len(packs), _PACKS_AT_ONCE)
        ]
        return np.concatenate(chances, axis=2).T

    def _endings(self, packs: Integers) -> Floats:
        left = np.maximum(packs[self._value - 1] - self._alike[:, None], 0)
        last_card = left / np.maximum(packs.sum(axis=0) - self._held[:, None], 1)
        begun = np.ones((len(self._rows), packs.shape[1]))

        def chance(recipe: Integers) -> Floats:
            product: Floats = begun.take(recipe[0], axis=0)
            product *= last_card.take(recipe[1], axis=0)
            return product

        row = 1
        for recipe in self._beginnings:
            begun[row : row + recipe.shape[1]] = chance(recipe)
            row += recipe.shape[1]
        endings = np.zeros((ENDINGS, self._upcards, packs.shape[1]))
        for ending, ways, recipe in self._finishes:
            endings[ending] += ways @ chance(recipe)
        return endings

    def _recipe(self, hands: list[Cards]) -> Integers:
        """For each hand, two row numbers: of the hand less its last card, and of that card."""
        beginnings, last_cards = [], []
        for hand in hands:
            beginning, value = hand[:-1], hand[-1]
            card = value, beginning.count(value), len(beginning)
            beginnings.append(self._rows[beginning])
            last_cards.append(self._last_cards.setdefault(card, len(self._last_cards)))
        return np.array([beginnings, last_cards], dtype=np.int64)


@lru_cache(maxsize=32)
def dealer_showing(upcards: Cards, hit_soft_17: bool) -> Dealer:
    return Dealer(upcards, hit_soft_17)


def _ending(hand: Cards) -> int:
    if is_two_card_21(hand):
        return NATURAL
    return BUST if total(hand) > BEST_TOTAL else total(hand) - DEALER_STANDS_ON
