from collections.abc import Iterable, Iterator
from itertools import pairwise

from upcard.cards.card import Card


class Hand:
    """Cards in the order in which they were taken. Positions count from 0."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._cards: list[Card] = []
        for card in cards:
            self.take(card)

    def take(self, card: Card) -> None:
        if not isinstance(card, Card):
            raise TypeError(f"a hand takes a Card, not {card!r}")
        self._cards.append(card)

    def clear(self) -> None:
        self._cards.clear()

    def sort(self) -> None:
        """Low to high by rank, aces last. Cards of one rank keep their order."""
        self._cards.sort(key=lambda card: card.rank.height)

    def is_sorted(self) -> bool:
        return all(low.rank.height <= high.rank.height for low, high in pairwise(self._cards))

    def __len__(self) -> int:
        return len(self._cards)

    def __getitem__(self, position: int) -> Card:
        if not -len(self) <= position < len(self):
            raise IndexError(f"no card at position {position}: the hand holds {len(self)}")
        return self._cards[position]

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __str__(self) -> str:
        return " ".join(card.code for card in self._cards)
