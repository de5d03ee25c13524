"""Cards as strategy sees them: by value alone, 1 for an ace up to 10."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from upcard.cards.card import UNSHUFFLED, Card
from upcard.games.blackjack.totals import BEST_TOTAL, DEALER_STANDS_ON, POINTS

ACE, TEN = 1, 10
VALUES = tuple(range(ACE, TEN + 1))
SOFT_BONUS = 10
# By upcard, the card that would make it a natural.
COMPLETES_NATURAL = {ACE: TEN, TEN: ACE}

Cards = tuple[int, ...]
# How many cards there are of each value, aces first.
Counts = tuple[int, ...]


class TooFewCards(ValueError):
    """The unseen cards could run out before the round ends, so it has no exact value."""

    def __init__(self, message: str = "Too few cards are unseen to finish the round.") -> None:
        super().__init__(message)


def counts_of(deck: tuple[Card, ...]) -> Counts:
    return tuple(sum(POINTS[card] == value for card in deck) for value in VALUES)


USUAL_DECK = counts_of(UNSHUFFLED)


@cache
def full_shoe(decks: int, deck: Counts = USUAL_DECK) -> Counts:
    return tuple(decks * count for count in deck)


def without(counts: Counts, cards: Iterable[int]) -> Counts:
    left = list(counts)
    for value in cards:
        left[value - 1] -= 1
    return tuple(left)


def with_cards(counts: Counts, cards: Iterable[int]) -> Counts:
    more = list(counts)
    for value in cards:
        more[value - 1] += 1
    return tuple(more)


def chance_of_two(counts: Counts, first: int, second: int) -> float:
    """The chance that the next two cards are these, in either order."""
    ways = counts[first - 1] * (
        counts[first - 1] - 1 if first == second else 2 * counts[second - 1]
    )
    return ways / (sum(counts) * (sum(counts) - 1))


def best_total(hard: int, has_ace: bool) -> int:
    """`hard` counts every ace as 1."""
    return hard + SOFT_BONUS if has_ace and hard + SOFT_BONUS <= BEST_TOTAL else hard


def total(cards: Sequence[int]) -> int:
    return best_total(sum(cards), ACE in cards)


def is_soft(cards: Sequence[int]) -> bool:
    return total(cards) != sum(cards)


def is_two_card_21(cards: Sequence[int]) -> bool:
    return len(cards) == 2 and total(cards) == BEST_TOTAL


def dealer_stands(hard: int, has_ace: bool, hit_soft_17: bool) -> bool:
    points = best_total(hard, has_ace)
    hits_this_17 = hit_soft_17 and points != hard
    return points >= DEALER_STANDS_ON + hits_this_17


def dealer_hands(held: Cards, hit_soft_17: bool) -> Iterator[tuple[Cards, int]]:
    """Each hand on which the dealer stops, with the number of orders in which it can be drawn."""
    drawing: dict[Cards, int] = {held: 1}
    while drawing:
        longer: dict[Cards, int] = defaultdict(int)
        for hand, ways in drawing.items():
            for value in VALUES:
                longer[tuple(sorted((*hand, value)))] += ways
        drawing = {}
        for hand, ways in longer.items():
            if dealer_stands(sum(hand), ACE in hand, hit_soft_17):
                yield hand, ways
            else:
                drawing[hand] = ways


def label(value: int) -> str:
    return {ACE: "A", TEN: "T"}.get(value, str(value))
