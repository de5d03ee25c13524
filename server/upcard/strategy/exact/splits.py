"""The value of a split.

Each hand is played as well as it can be, knowing that the other pair card is out, and blind to what
the other hands drew. Two hands are then worth exactly twice one. A player who may resplit always
does, and each resplit adds its gain: two new hands in the place of one pair.
"""

from collections.abc import Iterator

import numpy as np

from upcard.games.rules import Rules
from upcard.strategy.exact.dealer import Floats
from upcard.strategy.exact.hands import Hands
from upcard.strategy.values import ACE, VALUES, Cards, Counts, without


def split(rules: Rules, upcards: Cards, pack: Counts, value: int) -> Floats:
    """A joint figure for each upcard. The pair is already out of the pack."""
    one_hand, pair = _hand_and_pair(rules, upcards, pack, value)
    most_hands = rules.max_hands if value != ACE or rules.resplit_aces else 2
    matching, size = pack[value - 1], sum(pack)
    if most_hands == 2 or not matching:
        return 2 * one_hand

    next_hand, next_pair = _hand_and_pair(rules, upcards, without(pack, [value]), value)
    first_gain = 2 * next_hand - pair
    # The one approximation: we assume that each further pair card drawn
    # changes the gain by the same amount.
    drift = 2 * (next_hand - one_hand) - (next_pair - pair)
    # Averaged over all cards, removing one changes nothing. So removing a card of another value
    # changes the gain the opposite way, by this share of `drift`.
    share = (matching - 1) / max(size - matching, 1)
    gains = [
        chance * (first_gain + drift * (earlier - others * share))
        for chance, earlier, others in _resplits(matching, size, most_hands)
    ]
    return sum(gains, start=2 * one_hand)


def _hand_and_pair(rules: Rules, upcards: Cards, pack: Counts, value: int) -> tuple[Floats, Floats]:
    """The value of a split hand with no resplit: on average, and if it draws a pair again."""
    one_card_only = value == ACE and not rules.hit_split_aces
    hands = Hands(rules, upcards, pack, (value,), one_card_only)
    dealt = np.array([hands.best(second, doubling=rules.double_after_split) for second in VALUES])
    return np.array(pack) / sum(pack) @ dealt, dealt[value - 1]


def _resplits(
    matching: int, size: int, most_hands: int, earlier: int = 0, others: int = 0
) -> Iterator[tuple[float, int, int]]:
    """Yield each way to resplit, as (chance, earlier resplits, earlier non-pair second cards)."""
    hands, left = 2 + earlier, size - earlier - others
    if hands == most_hands or others == hands or left <= 0:
        return
    chance = max(matching - earlier, 0) / left
    yield chance, earlier, others
    for branch, state in ((chance, (earlier + 1, others)), (1 - chance, (earlier, others + 1))):
        for later, *before in _resplits(matching, size, most_hands, *state):
            yield branch * later, before[0], before[1]
