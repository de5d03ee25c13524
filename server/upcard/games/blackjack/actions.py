from enum import StrEnum, auto

from upcard.games.dealing import Effect


class Action(StrEnum):
    HIT = auto()
    STAND = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    INSURE = auto()
    DECLINE = auto()


EFFECTS: dict[str, Effect] = {
    **dict.fromkeys(Action, Effect()),
    Action.HIT: Effect(draws=1),
    Action.DOUBLE: Effect(draws=1),
    # Each of the two hands gets a second card.
    Action.SPLIT: Effect(draws=2),
}
