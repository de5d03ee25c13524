from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from upcard.cards.card import BY_CODE, Card
from upcard.cards.deck import OutOfCards

_CODE_LENGTH = 2


def cut_card_at(size: int, penetration: float) -> float:
    """How many cards are dealt before the shoe is spent. At penetration 0 it lasts one round."""
    return max(1, size * penetration)


class Shuffler(Protocol):
    def shuffle(self, cards: list[Card], /) -> None: ...


class Shoe(Struct, frozen=True, omit_defaults=True, gc=False):
    """Every card of a table in dealing order: the discards, those on the table, the undealt."""

    # The cards' codes in one string, because the shoe is stored with every move that draws a card.
    codes: str
    discarded: int = 0
    dealt: int = 0
    ran_out: bool = False
    # Once the undealt cards are shared out in lanes: how many each lane has given, and all those
    # cards in the order in which they were drawn. `dealt` then stays where the lanes begin.
    lanes: tuple[int, ...] = ()
    from_lanes: str = ""

    @staticmethod
    def of(cards: Iterable[Card]) -> Shoe:
        return Shoe("".join([card.code for card in cards]))

    @staticmethod
    def shuffled(deck: Iterable[Card], decks: int, rng: Shuffler) -> Shoe:
        cards = list(deck) * decks
        rng.shuffle(cards)
        return Shoe.of(cards)

    @property
    def size(self) -> int:
        return len(self.codes) // _CODE_LENGTH

    @property
    def is_empty(self) -> bool:
        return self.dealt * _CODE_LENGTH == len(self.codes)

    def cards(self) -> list[Card]:
        return [self._card_at(position) for position in range(self.size)]

    def codes_on_table(self) -> list[str]:
        """The cards of this round, in the order in which they were dealt."""
        codes = self.codes[self.discarded * _CODE_LENGTH : self.dealt * _CODE_LENGTH]
        codes += self.from_lanes
        return [codes[at : at + _CODE_LENGTH] for at in range(0, len(codes), _CODE_LENGTH)]

    def draw(self) -> tuple[Card, Shoe]:
        start = self.dealt * _CODE_LENGTH
        code = self.codes[start : start + _CODE_LENGTH]
        if not code:
            raise OutOfCards("the shoe is empty")
        return BY_CODE[code], Shoe(self.codes, self.discarded, self.dealt + 1, self.ran_out)

    def in_lanes(self, count: int) -> Shoe:
        """Each lane gets every `count`th undealt card. Such a shoe serves for one round."""
        return replace(self, lanes=(0,) * count)

    def draw_from(self, lane: int, rng: Shuffler) -> tuple[Card, Shoe]:
        """Past its end, a lane goes on round and round a reshuffled copy of the whole shoe."""
        position, ran_out = self._position_in(lane), self.ran_out
        if position < self.size:
            card = self._card_at(position)
        else:
            copy, ran_out = self.cards(), True
            rng.shuffle(copy)
            card = copy[position % self.size]
        lanes = (*self.lanes[:lane], self.lanes[lane] + 1, *self.lanes[lane + 1 :])
        drawn = self.from_lanes + card.code
        return card, replace(self, ran_out=ran_out, lanes=lanes, from_lanes=drawn)

    def left_in(self, lane: int) -> int:
        return len(range(self._position_in(lane), self.size, len(self.lanes)))

    def taken_by_lanes(self) -> list[Card]:
        """Of this shoe's own cards, so without those that a lane drew past its end."""
        return [
            self._card_at(position)
            for lane, draws in enumerate(self.lanes)
            for position in range(self.dealt + lane, self.size, len(self.lanes))[:draws]
        ]

    def swept(self) -> Shoe:
        """The cards on the table go to the discards."""
        return Shoe(self.codes, self.dealt, self.dealt, self.ran_out)

    def refilled(self, rng: Shuffler) -> Shoe:
        """An empty shoe takes its discards back. The cards on the table stay out."""
        if not self.discarded:
            raise OutOfCards("every card is on the table")
        cards = self.cards()
        discards, on_table = cards[: self.discarded], cards[self.discarded :]
        rng.shuffle(discards)
        return Shoe(Shoe.of(on_table + discards).codes, dealt=len(on_table), ran_out=True)

    def is_spent(self, penetration: float) -> bool:
        """Whether the cut card, at this share of the shoe, has come out."""
        return self.ran_out or self.dealt >= cut_card_at(self.size, penetration)

    def _position_in(self, lane: int) -> int:
        return self.dealt + self.lanes[lane] * len(self.lanes) + lane

    def _card_at(self, position: int) -> Card:
        start = position * _CODE_LENGTH
        return BY_CODE[self.codes[start : start + _CODE_LENGTH]]

    def __repr__(self) -> str:
        # The order is the table's secret: keep it out of tracebacks and logs.
        return f"<Shoe, {self.dealt} of {self.size} dealt>"
