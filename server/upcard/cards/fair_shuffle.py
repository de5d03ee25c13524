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
    """The SHA-256 of a secret, both in hex: a seed's commitment, or a contribution's pledge."""
    return sha256(bytes.fromhex(secret)).hexdigest()


class FairShuffle:
    def __init__(self, seed: str, contributions: Sequence[str | None], purpose: int) -> None:
        self._seed = seed
        self._contributions = contributions
        self._purpose = purpose

    def shuffle(self, cards: list[Card], /) -> None:
        words, size = self._words(), len(cards)
        # A word up to this is never rejected, which saves nearly every word the modulo below.
        surely_fair = _WORD_VALUES - size
        for position, word in zip(range(size - 1), words, strict=False):
            choices = size - position
            # Reject the highest few words, which would make the first few choices likelier.
            while word > surely_fair and word >= _WORD_VALUES - _WORD_VALUES % choices:
                word = next(words)
            chosen = position + word % choices
            cards[position], cards[chosen] = cards[chosen], cards[position]

    def _words(self) -> Iterator[int]:
        secrets = bytes.fromhex(self._seed + "".join(filter(None, self._contributions)))
        key = sha256(secrets).digest()
        blocks = (sha256(key + _two_words(self._purpose, n)).digest() for n in itertools.count())
        return itertools.chain.from_iterable(map(_eight_words, blocks))
