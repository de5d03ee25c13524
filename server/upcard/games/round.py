"""One round of any game, and the steps by which it moves."""

from collections.abc import Mapping
from enum import StrEnum, auto

from msgspec import Struct, field

from upcard.cards import Card
from upcard.words import Text


class Outcome(StrEnum):
    BLACKJACK = auto()
    WIN = auto()
    PUSH = auto()
    LOSE = auto()
    BUST = auto()
    SURRENDER = auto()

    @property
    def sign(self) -> int:
        """1 if it counts as a win, 0 as a push, and -1 as a loss."""
        return _SIGNS.get(self, -1)


_SIGNS = {Outcome.BLACKJACK: 1, Outcome.WIN: 1, Outcome.PUSH: 0}


class Stage(StrEnum):
    INSURANCE = auto()
    PLAYING = auto()
    OVER = auto()


class PlayerHand(Struct, frozen=True, omit_defaults=True, gc=False):
    cards: tuple[Card, ...] = ()
    bet: int = 0
    stood: bool = False
    outcome: Outcome | None = None


class Box(Struct, frozen=True, omit_defaults=True, gc=False):
    """One seat's part in a round. Amounts are tenths of a chip, and 0 in a game without chips."""

    hands: tuple[PlayerHand, ...] = (PlayerHand(),)
    # The player's chips that are not staked. Winnings join it when the round ends.
    chips: int = 0
    # The seat has yet to answer a question that went to several at once.
    asked: bool = field(default=False, name="offered_insurance")
    insurance: int = 0
    net: int = 0
    # Where seats take their turns at the same time: the hand that this one is asked to play.
    hand_to_play: int | None = None

    @staticmethod
    def betting(bet: int, stack: int) -> "Box":
        return Box((PlayerHand(bet=bet),), stack - bet)

    @property
    def staked(self) -> int:
        staked = self.insurance
        for hand in self.hands:
            staked += hand.bet
        return staked


class Turn(Struct, frozen=True, gc=False):
    seat: int
    hand: int


class Round(Struct, frozen=True, omit_defaults=True, gc=False):
    stage: Stage
    boxes: Mapping[int, Box]
    # Apart from the face-up cards, so that no total or view can count it by mistake.
    hole: Card | None = None
    dealer: tuple[Card, ...] = ()
    turn: Turn | None = None
    void: bool = False

    @property
    def awaited(self) -> list[int]:
        """The seats that have a decision to make: the one on turn, or several at once."""
        if self.turn:
            return [self.turn.seat]
        return [seat for seat, box in self.boxes.items() if box.asked]

    def hand_on_turn(self, seat: int) -> int | None:
        """The hand that the seat must play now, alone or while others play theirs."""
        if self.turn:
            return self.turn.hand if self.turn.seat == seat else None
        return self.boxes[seat].hand_to_play if seat in self.boxes else None


class Reading(Struct, frozen=True, gc=False):
    """What some face-up cards are worth: a `total` in a game of 21, and in any other a `name`."""

    total: int | None = None
    soft: bool = False
    name: Text | None = None


class StepKind(StrEnum):
    SHUFFLE = auto()
    CARD = auto()
    REVEAL = auto()
    DISCARD = auto()
    ACTION = auto()
    OUTCOME = auto()
    VOID = auto()


class Step(Struct, frozen=True, gc=False):
    """Something that everyone at the table saw. The dealer has no seat."""

    kind: StepKind
    seat: int | None = None
    hand: int | None = None
    card: Card | None = None
    reading: Reading = Reading()
    action: str | None = None
    outcome: Outcome | None = None
