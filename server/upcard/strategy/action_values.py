from msgspec import Struct

from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.settlement import INSURANCE_PAYS
from upcard.strategy.values import TEN, Counts, TooFewCards

# Between equal values, the first of these wins: the one that risks least and ends soonest.
_CAUTIOUS_FIRST = (
    Action.DECLINE,
    Action.INSURE,
    Action.STAND,
    Action.HIT,
    Action.SURRENDER,
    Action.DOUBLE,
    Action.SPLIT,
)
_ROUNDING_ERROR = 1e-12


class Odds(Struct, frozen=True):
    """What each action is worth for a bet of 1, and the chance that a hit busts."""

    ev: dict[Action, float]
    bust: float | None = None

    @property
    def best(self) -> Action:
        return best_action(self.ev)


def best_action(values: dict[Action, float]) -> Action:
    return best_actions(values)[0]


def best_actions(values: dict[Action, float]) -> list[Action]:
    enough = max(values.values()) - _ROUNDING_ERROR
    return [a for a in _CAUTIOUS_FIRST if a in values and values[a] >= enough]


def share_of_tens(unseen: Counts) -> float:
    if not any(unseen):
        raise TooFewCards
    return unseen[TEN - 1] / sum(unseen)


def insurance_odds(unseen: Counts) -> Odds:
    """The side bet alone: half a bet that pays 2:1. It changes nothing about the hand."""
    ten = share_of_tens(unseen)
    return Odds({Action.INSURE: (INSURANCE_PAYS * ten - (1 - ten)) / 2, Action.DECLINE: 0.0})
