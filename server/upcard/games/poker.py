"""The standard ranking of five-card poker hands."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from upcard.cards import Card, Hand
from upcard.words import Phrase, say

HAND_SIZE = 5
_ACE = 14
_WHEEL = (_ACE, 5, 4, 3, 2)


class Category(IntEnum):
    HIGH_CARD = auto()
    ONE_PAIR = auto()
    TWO_PAIR = auto()
    THREE_OF_A_KIND = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    FULL_HOUSE = auto()
    FOUR_OF_A_KIND = auto()
    STRAIGHT_FLUSH = auto()
    ROYAL_FLUSH = auto()


_BY_GROUP_SIZES = {
    (2, 1, 1, 1): Category.ONE_PAIR,
    (2, 2, 1): Category.TWO_PAIR,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
}


class Strength(NamedTuple):
    """The better hand compares greater. `heights` are the ranks in the order that breaks ties."""

    category: Category
    heights: tuple[int, ...]

    @property
    def name(self) -> Phrase:
        return say(f"poker-{self.category.name.lower().replace('_', '-')}")


def strength(cards: Iterable[Card]) -> Strength:
    """Of five different cards."""
    hand = tuple(cards)
    groups = Counter(card.rank.height for card in hand)
    heights = tuple(sorted(groups, key=lambda height: (groups[height], height), reverse=True))
    if len(heights) < HAND_SIZE:
        return Strength(_BY_GROUP_SIZES[tuple(groups[height] for height in heights)], heights)
    if heights == _WHEEL:
        heights = (5, 4, 3, 2, 1)
    straight = heights[0] - heights[-1] == HAND_SIZE - 1
    if len({card.suit for card in hand}) > 1:
        return Strength(Category.STRAIGHT if straight else Category.HIGH_CARD, heights)
    if not straight:
        return Strength(Category.FLUSH, heights)
    royal = heights[0] == _ACE
    return Strength(Category.ROYAL_FLUSH if royal else Category.STRAIGHT_FLUSH, heights)


def laid_out(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Low to high, with the ace first where it plays low."""
    hand = Hand(cards)
    hand.sort()
    *rest, highest = hand
    return (highest, *rest) if strength(hand).heights[-1] == 1 else tuple(hand)
