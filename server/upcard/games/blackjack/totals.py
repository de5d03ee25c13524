"""How blackjack counts cards."""

from collections.abc import Sequence

from upcard.cards.card import UNSHUFFLED, Card, Rank

BEST_TOTAL = 21
DEALER_STANDS_ON = 17

# An ace counts 1 here; `count` adds the other 10 where they fit.
POINTS = {card: 1 if card.rank is Rank.ACE else min(card.rank.height, 10) for card in UNSHUFFLED}


def count(cards: Sequence[Card]) -> tuple[int, bool]:
    """The best total, and whether an ace counts 11 in it."""
    hard, has_ace = 0, False
    for card in cards:
        points = POINTS[card]
        hard += points
        if points == 1:
            has_ace = True
    if has_ace and hard + 10 <= BEST_TOTAL:
        return hard + 10, True
    return hard, False


def total(cards: Sequence[Card]) -> int:
    return count(cards)[0]


def is_two_card_21(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and count(cards)[0] == BEST_TOTAL


def dealer_must_hit(cards: Sequence[Card], hit_soft_17: bool) -> bool:
    points, soft = count(cards)
    return points < DEALER_STANDS_ON or (points == DEALER_STANDS_ON and soft and hit_soft_17)
