"""One round of any game, and the steps by which it moves."""

from enum import StrEnum, auto

from msgspec import Struct

from upcard.cards import Card


class Action(StrEnum):
    HIT = auto()
    STAND = auto()


class Outcome(StrEnum):
    BLACKJACK = auto()
    WIN = auto()
    PUSH = auto()
    LOSE = auto()
    BUST = auto()


class Stage(StrEnum):
    PLAYING = auto()
    OVER = auto()


class PlayerHand(Struct, frozen=True, omit_defaults=True):
    cards: tuple[Card, ...] = ()
    stood: bool = False
    outcome: Outcome | None = None


class Box(Struct, frozen=True, omit_defaults=True):
    """One seat's part in a round."""

    hands: tuple[PlayerHand, ...] = (PlayerHand(),)


class Turn(Struct, frozen=True):
    seat: int
    hand: int


class Round(Struct, frozen=True, omit_defaults=True):
    stage: Stage
    boxes: dict[int, Box]
    # Apart from the face-up cards, so that no total or view can count it by mistake.
    hole: Card | None = None
    dealer: tuple[Card, ...] = ()
    turn: Turn | None = None


class Reading(Struct, frozen=True):
    """What some face-up cards are worth."""

    total: int | None = None
    soft: bool = False


class StepKind(StrEnum):
    SHUFFLE = auto()
    CARD = auto()
    REVEAL = auto()
    ACTION = auto()
    OUTCOME = auto()


class Step(Struct, frozen=True):
    """Something that everyone at the table saw. The dealer has no seat."""

    kind: StepKind
    seat: int | None = None
    hand: int | None = None
    card: Card | None = None
    reading: Reading = Reading()
    action: Action | None = None
    outcome: Outcome | None = None
