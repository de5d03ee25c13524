"""The shuffle that anyone can repeat once its seed is known. docs/fairness.md specifies it."""

import itertools
import struct
from collections.abc import Iterator, Sequence
from hashlib import sha256

from upcard.cards.card import Card

SECRET_BYTES = 32
FRESH_SHOE, RESHUFFLE = 0, 1

_WORD_VALUES = 1 << 32
_eight_words = struct.Struct(">8I").unpack
_two_words = struct.Struct(">2I").pack


def fingerprint(secret: str) -> str:
    """A seed's commitment, or a contribution's pledge. Both are in hex."""
    return sha256(bytes.fromhex(secret)).hexdigest()


class FairShuffle:
    def __init__(self, seed: str, contributions: Sequence[str | None], purpose: int) -> None:
        self._seed = seed
        self._contributions = contributions
        self._purpose = purpose

    def shuffle(self, cards: list[Card], /) -> None:
        words = self._words()
        for position in range(len(cards) - 1):
            choices = len(cards) - position
            # The last few values would favour the first few choices.
            unbiased_below = _WORD_VALUES - _WORD_VALUES % choices
            while (word := next(words)) >= unbiased_below:
                pass
            chosen = position + word % choices
            cards[position], cards[chosen] = cards[chosen], cards[position]

    def _words(self) -> Iterator[int]:
        key = sha256(
            bytes.fromhex(self._seed + "".join(filter(None, self._contributions)))
        ).digest()
        for block in itertools.count():
            yield from _eight_words(sha256(key + _two_words(self._purpose, block)).digest())
