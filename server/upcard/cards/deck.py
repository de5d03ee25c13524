from collections.abc import Iterator
from random import Random, SystemRandom

from upcard.cards.card import UNSHUFFLED, Card


class OutOfCards(IndexError):
    """There is no card left to deal."""


class Deck:
    """52 cards, shuffled when made. Position 0 is the top."""

    def __init__(self, rng: Random | None = None) -> None:
        self._cards = list(UNSHUFFLED)
        self.shuffle(rng=rng)

    def shuffle(self, times: int = 1, rng: Random | None = None) -> None:
        """Shuffle the cards that are left, by default with the operating system's randomness."""
        if times < 0:
            raise ValueError(f"cannot shuffle {times} times")
        rng = rng or SystemRandom()
        for _ in range(times):
            rng.shuffle(self._cards)

    def deal(self) -> Card:
        if not self._cards:
            raise OutOfCards("the deck is empty")
        return self._cards.pop(0)

    def swap(self, first: int, second: int) -> None:
        for position in (first, second):
            if not 0 <= position < len(self):
                raise IndexError(f"no card at position {position}: the deck holds {len(self)}")
        self._cards[first], self._cards[second] = self._cards[second], self._cards[first]

    @property
    def cards_left(self) -> int:
        return len(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __str__(self) -> str:
        return " ".join(card.code for card in self._cards)
