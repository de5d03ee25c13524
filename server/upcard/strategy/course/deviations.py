"""The index plays that the `counter` style really makes under some rules."""

from collections.abc import Iterator

from msgspec import Struct

from upcard.games.blackjack.actions import Action
from upcard.games.game import Variant
from upcard.games.rules import Rules
from upcard.strategy.chart import COLUMNS, Cell, Kind, Values, row_label
from upcard.strategy.index_plays import indices, play_at
from upcard.strategy.sight import Sight
from upcard.strategy.values import TEN, Cards, Counts, full_shoe


class Deviation(Struct, frozen=True):
    kind: Kind
    label: str
    column: str
    # 3 where it shows only after a hit, once a surrender is no longer allowed.
    cards: int
    index: int
    at_or_above: Action
    below: Action


def deviations(rules: Rules, deck: Counts, values: dict[Cell, Values]) -> Iterator[Deviation]:
    shoe, columns = full_shoe(rules.decks, deck), COLUMNS[Variant.STANDARD]
    for cell, index in indices():
        kind, number, upcard = cell
        if cell not in values:
            continue
        for hand in _hands(kind, number):
            moves = tuple(values[cell]) if len(hand) == 2 else (Action.HIT, Action.STAND)
            sight = Sight(Variant.STANDARD, rules, hand, (upcard,), shoe, moves, deck=deck)
            above, below = play_at(sight, index), play_at(sight, index - 1)
            if above is not below:
                name = row_label(kind, number)
                yield Deviation(kind, name, columns[upcard], len(hand), index, above, below)
                break


def _hands(kind: Kind, number: int) -> list[Cards]:
    """A hand of the row with two cards, and then one with three."""
    if kind == "pair":
        return [(number, number)]
    low = max(number - TEN, 2)
    return [(low, number - low), (2, low, number - low - 2)]
