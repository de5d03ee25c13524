"""Every set of cards that a player can draw without passing 21: 3,072 sets and the empty one."""

from functools import cache

import numpy as np

from upcard.games.blackjack.totals import BEST_TOTAL
from upcard.strategy.values import VALUES


class Draws:
    """Sorted by points, so a hand with less room to draw uses a prefix of each array."""

    def __init__(self) -> None:
        counts = np.zeros((1, len(VALUES)), dtype=np.int64)
        for value, card in zip(VALUES, np.eye(len(VALUES), dtype=np.int64), strict=True):
            copies = range(BEST_TOTAL // value + 1)
            counts = np.concatenate([counts + card * number for number in copies])
            counts = counts[counts @ VALUES <= BEST_TOTAL]

        # Each set gets a sort key: its points in the high bits, then its counts at five bits each.
        places = (np.array(VALUES) << 50) + (1 << 5 * np.arange(len(VALUES)))
        self.counts = counts[np.argsort(counts @ places)]
        self.points = self.counts @ VALUES
        names = self.counts @ places
        # By set and value, the row of the set with that card added; past the end if over 21.
        self.after = np.searchsorted(names, names[:, None] + places)
        # The sets of n points are the rows from starts[n] to starts[n + 1].
        self.starts: list[int] = np.searchsorted(self.points, range(BEST_TOTAL + 2)).tolist()


@cache
def all_draws() -> Draws:
    return Draws()
