"""Basic strategy, derived for a set of rules.

A cell holds the action that is worth most, averaged over the two-card hands of its row.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

from msgspec import Struct

from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.totals import BEST_TOTAL, DEALER_STANDS_ON
from upcard.games.game import Game, Variant
from upcard.games.rules import Rules
from upcard.strategy.action_values import best_action
from upcard.strategy.face_up import FaceUp
from upcard.strategy.sight import Sight, deck_of, total_in, variant_of
from upcard.strategy.values import (
    ACE,
    VALUES,
    Cards,
    Counts,
    chance_of_two,
    full_shoe,
    label,
    total,
)
from upcard.words import Phrase, Words, say, words_of

Kind = Literal["hard", "soft", "pair"]
# A row's kind and its total or the value of its pair, then the upcard or the dealer's total.
Cell = tuple[Kind, int, int]
Values = dict[Action, float]

_KINDS: tuple[Kind, ...] = ("hard", "soft", "pair")
_NO_DEALER = 0
COLUMNS = {
    Variant.STANDARD: {value: label(value) for value in (*VALUES[1:], ACE)},
    Variant.OPEN: {points: str(points) for points in range(DEALER_STANDS_ON, BEST_TOTAL + 1)},
    Variant.SOLO: {_NO_DEALER: "Play"},
}
_LETTERS = {
    Action.HIT: "h",
    Action.STAND: "s",
    Action.DOUBLE: "d",
    Action.SPLIT: "p",
    Action.SURRENDER: "r",
}


class Deal(NamedTuple):
    """Two cards that leave a choice, against one column."""

    hand: Cards
    column: int
    # In `open`, the chance given the dealer's total.
    chance: float
    # Multiplied by `chance`.
    values: Values


class Row(Struct, frozen=True):
    kind: Kind
    # The total, or the rank of the pair.
    label: str
    cells: tuple[str, ...]


class Chart(Struct, frozen=True):
    """A cell names actions by letter, and the first that is allowed is the one to take."""

    # Upcards; in `open` the dealer's totals; in `solo` a single column.
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    # What each code in the cells means: {"Dh": "Double, else hit"}.
    legend: dict[str, str]
    words: Words = None


def chart(game: Game, rules: Rules) -> Chart | None:
    """The game's chart, or None if it has none. Too slow for an event loop."""
    variant = variant_of(game)
    if variant is None:
        return None
    cells, columns = chart_cells(variant, rules, deck_of(game)), COLUMNS[variant]
    rows = [
        Row(
            kind,
            row_label(kind, number),
            tuple(_code(cells[kind, number, column]) for column in columns),
        )
        for kind, number in sorted({cell[:2] for cell in cells}, key=place_of_row)
    ]
    plays = sorted(set(cells.values()), key=lambda play: (len(play), play))
    meanings = {_code(play): _meaning(*play) for play in plays}
    legend = {code: str(meaning) for code, meaning in meanings.items()}
    words = words_of({f"legend.{code}": meaning for code, meaning in meanings.items()})
    return Chart(tuple(columns.values()), tuple(rows), legend, words)


def row_label(kind: Kind, number: int) -> str:
    return label(number) if kind == "pair" else str(number)


def _meaning(first: Action, *fallbacks: Action) -> Phrase:
    meaning = say(f"action-{first}")
    for action in fallbacks:
        meaning = say("chart-else", first=meaning, second=say(f"move-{action}"))
    return meaning


def chart_plays(sight: Sight) -> list[Action]:
    """The actions in the hand's cell of the chart that are legal now, best first."""
    if sight.offers_insurance:
        return [Action.DECLINE]
    if sight.variant is Variant.STANDARD:
        column = sight.upcard
    else:
        column = total(sight.dealer) if sight.dealer else _NO_DEALER
    row = (
        pair_row(sight.hand)
        if Action.SPLIT in sight.actions
        else total_row(sight.variant, sight.hand)
    )
    cell = chart_cells(sight.variant, sight.rules, sight.deck).get((*row, column), ())
    # For a split ace that may not draw, none of the cell's actions may be legal.
    return [action for action in cell if action in sight.actions] or [Action.STAND]


@lru_cache(maxsize=64)
def chart_cells(variant: Variant, rules: Rules, deck: Counts) -> dict[Cell, tuple[Action, ...]]:
    worth = cell_values(variant, deals(variant, rules, deck))
    return {cell: _in_order(values) for cell, values in worth.items()}


def cell_values(variant: Variant, dealt: Iterable[Deal]) -> dict[Cell, Values]:
    """What each action is worth for a bet of 1, averaged over the deals of the cell."""
    sums: dict[Cell, Values] = defaultdict(lambda: defaultdict(float))
    chances: dict[Cell, float] = defaultdict(float)
    for hand, column, chance, values in dealt:
        if Action.SPLIT in values:
            pair = *pair_row(hand), column
            sums[pair], chances[pair] = values, chance
        cell = *total_row(variant, hand), column
        chances[cell] += chance
        for action in values.keys() - {Action.SPLIT}:
            sums[cell][action] += values[action]
    return {
        cell: {action: value / chances[cell] for action, value in values.items()}
        for cell, values in sums.items()
    }


def deals(variant: Variant, rules: Rules, deck: Counts) -> Iterator[Deal]:
    if variant is Variant.STANDARD:
        return _standard_deals(rules, deck)
    return _face_up_deals(variant, rules, deck)


def _standard_deals(rules: Rules, deck: Counts) -> Iterator[Deal]:
    from upcard.strategy.exact.first_round import openings

    for opening in openings(rules, deck):
        if total(opening.hand) < BEST_TOTAL:
            for upcard in VALUES:
                values = {action: float(by[upcard - 1]) for action, by in opening.values.items()}
                yield Deal(opening.hand, upcard, float(opening.played[upcard - 1]), values)


def _face_up_deals(variant: Variant, rules: Rules, deck: Counts) -> Iterator[Deal]:
    shoe = full_shoe(rules.decks, deck)
    for column in COLUMNS[variant]:
        game = FaceUp(variant, shoe, None if column == _NO_DEALER else column)
        for hand in combinations_with_replacement(VALUES, 2):
            if total_in(variant, hand) < BEST_TOTAL:
                chance = chance_of_two(shoe, *hand)
                values = {action: chance * ev for action, ev in game.odds(hand).ev.items()}
                yield Deal(hand, column, chance, values)


def _in_order(values: Values) -> tuple[Action, ...]:
    """The best action, then its fallbacks for when it is not allowed. The last is hit or stand."""
    best = best_action(values)
    if best in (Action.HIT, Action.STAND):
        return (best,)
    left = values.keys() - {best} if best is Action.SURRENDER else {Action.HIT, Action.STAND}
    return best, *_in_order({action: values[action] for action in left})


def total_row(variant: Variant, hand: Cards) -> tuple[Kind, int]:
    points = total_in(variant, hand)
    return "hard" if points == sum(hand) or variant is Variant.SOLO else "soft", points


def pair_row(hand: Cards) -> tuple[Kind, int]:
    return "pair", hand[0]


def place_of_row(row: tuple[Kind, int]) -> tuple[int, bool, int]:
    kind, number = row
    return _KINDS.index(kind), number == ACE, number


def _code(play: tuple[Action, ...]) -> str:
    return "".join(_LETTERS[action] for action in play).capitalize()
