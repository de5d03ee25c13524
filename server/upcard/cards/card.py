from __future__ import annotations

import re
from enum import StrEnum
from typing import NoReturn


class Suit(StrEnum):
    """In the order of an unshuffled deck."""

    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"
    SPADES = "S"


class Rank(StrEnum):
    """From low to high."""

    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"

    @property
    def height(self) -> int:
        """2 for a two, up to 14 for an ace."""
        return _HEIGHTS[self]


_HEIGHTS = {rank: height for height, rank in enumerate(Rank, start=2)}

# A phone's keyboard puts a variation selector after a suit sign.
_SIGNS = str.maketrans("♥♡♣♧♦♢♠♤", "HHCCDDSS", "\ufe0e\ufe0f")


class Card:
    """One of the 52 cards. It cannot be changed, and equal cards are the same object."""

    __slots__ = ("code", "number", "rank", "suit")
    suit: Suit
    rank: Rank
    number: int
    code: str

    def __new__(cls, suit: Suit | str, rank: Rank | str | int) -> Card:
        suit_code = _spelled(Suit, suit).translate(_SIGNS)
        rank_code = _spelled(Rank, rank).replace("10", "T")
        if suit_code not in tuple(Suit):
            raise ValueError(f"{suit!r} is not a suit: expected S, H, D or C")
        if rank_code not in _HEIGHTS:
            raise ValueError(f"{rank!r} is not a rank: expected 2-10, T, J, Q, K or A")
        return BY_CODE[suit_code + rank_code]

    @staticmethod
    def parse(text: str) -> Card:
        """Read `SA`, `as`, `10h`, `a♠` or `Ace of spades`."""
        typed = text.strip().upper().translate(_SIGNS)
        code = typed.replace("10", "T")
        card = BY_CODE.get(code) or BY_CODE.get(code[::-1]) or _BY_NAME.get(typed)
        if card is None:
            raise ValueError(f"{text!r} is not a card: expected a suit and a rank, like SA or 10h")
        return card

    @staticmethod
    def from_number(number: int) -> Card:
        """Two to ace of hearts are 1-13, then come clubs, diamonds and spades."""
        if type(number) is not int or not 1 <= number <= len(UNSHUFFLED):
            raise ValueError(f"{number!r} is not a card's number: expected 1 to 52")
        return UNSHUFFLED[number - 1]

    @property
    def name(self) -> str:
        return f"{self.rank.name} of {self.suit.name}".capitalize()

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"Card({self.suit.value!r}, {self.rank.value!r})"

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[type[Card], tuple[Suit, Rank]]:
        return Card, (self.suit, self.rank)


def parse_cards(text: str) -> list[Card]:
    """Read cards with commas or spaces between them."""
    return [Card.parse(word) for word in re.findall(r"[^\s,]+", text)]


def _spelled(kind: type[Suit] | type[Rank], value: str | int) -> str:
    """Turn a name such as "hearts" into its code. Anything else is returned in capitals."""
    typed = str(value).strip().upper()
    return str(kind.__members__.get(typed, typed))


def _print_deck() -> tuple[Card, ...]:
    cards: list[Card] = []
    for suit in Suit:
        for rank in Rank:
            card = object.__new__(Card)
            face = {"suit": suit, "rank": rank, "code": suit + rank, "number": len(cards) + 1}
            for field, value in face.items():
                object.__setattr__(card, field, value)
            cards.append(card)
    return tuple(cards)


UNSHUFFLED = _print_deck()
BY_CODE = {card.code: card for card in UNSHUFFLED}
_BY_NAME = {card.name.upper(): card for card in UNSHUFFLED}
