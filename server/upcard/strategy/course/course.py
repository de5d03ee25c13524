"""All that the trainer needs for some rules, so that it repeats none of them."""

from collections.abc import Iterator
from math import inf
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from upcard.games.blackjack.actions import Action
from upcard.games.game import Game, Variant
from upcard.games.rules import Rules
from upcard.strategy.action_values import insurance_odds
from upcard.strategy.chart import (
    COLUMNS,
    Cell,
    Chart,
    Kind,
    cell_values,
    chart,
    chart_cells,
    deals,
    pair_row,
    place_of_row,
    row_label,
    total_row,
)
from upcard.strategy.counting import hi_lo
from upcard.strategy.course.deviations import Deviation, deviations
from upcard.strategy.course.frequencies import frequencies
from upcard.strategy.course.rules_of_thumb import rule_of_thumb, second_choice
from upcard.strategy.index_plays import INSURE_FROM
from upcard.strategy.sight import deck_of, variant_of
from upcard.strategy.styles import counter_ramp
from upcard.strategy.values import ACE, VALUES, Counts, full_shoe, label, without

_AFTER_A_HIT = Action.HIT, Action.STAND
# Three twos and three aces. No hit makes a pair.
_LOWEST_AFTER_A_HIT = {"hard": 6, "soft": 13}
# Against this total the dealer wins unless they bust.
_ANY_LOW_TOTAL = 12


class CoursePlay(Struct, frozen=True, array_like=True):
    column: str
    move: Action
    # How often the move is made there in a million rounds.
    per_million: int
    # What each of the row's moves wins, in chips for each 100 bet.
    values: tuple[float, ...]
    reason: str


class CourseRow(Struct, frozen=True):
    """A row of the chart. With 3 cards, it has only the cells whose answer a hit changes."""

    kind: Kind | Literal["insurance"]
    label: str
    cards: int
    moves: tuple[Action, ...]
    plays: tuple[CoursePlay, ...]


class CourseCounting(Struct, frozen=True):
    decks: int
    penetration: float
    # By rank. T stands for every card that counts ten.
    tags: dict[str, int]
    # In minimum bets, by whole true count from 0. Beyond either end it stays the same.
    bets: tuple[int, ...]
    insure_from: int | None
    deviations: tuple[Deviation, ...]


class Course(Struct, frozen=True):
    variant: Variant
    chart: Chart
    rows: tuple[CourseRow, ...]
    # By upcard, in percent.
    dealer_busts: dict[str, int]
    counting: CourseCounting


def course(game: Game, rules: Rules) -> Course:
    """Of a game that has a chart. Too slow for an event loop."""
    variant, whole = variant_of(game), chart(game, rules)
    if variant is None or whole is None:
        raise ValueError("the game has no chart")
    syllabus = _Syllabus(variant, rules, deck_of(game))
    rows = tuple(syllabus.rows())
    taught = {(row.kind, row.label) for row in rows}
    return Course(
        variant,
        replace(whole, rows=tuple(row for row in whole.rows if (row.kind, row.label) in taught)),
        rows,
        syllabus.dealer_busts(),
        syllabus.counting(),
    )


class _Syllabus:
    def __init__(self, variant: Variant, rules: Rules, deck: Counts) -> None:
        self._variant, self._rules, self._deck = variant, rules, deck
        self._has_upcard = variant is Variant.STANDARD
        self._has_insurance = self._has_upcard and rules.insurance
        self._columns = COLUMNS[variant]
        self._cells = chart_cells(variant, rules, deck)
        dealt = list(deals(variant, rules, deck))
        self._values = cell_values(variant, dealt)
        self._frequencies = frequencies(variant, rules, deck, dealt)
        self._dealt_rows = {
            pair_row(deal.hand) if Action.SPLIT in deal.values else total_row(variant, deal.hand)
            for deal in dealt
        }

    def rows(self) -> Iterator[CourseRow]:
        for kind, number in sorted({cell[:2] for cell in self._cells}, key=place_of_row):
            cells = [(kind, number, column) for column in self._columns]
            if (kind, number) in self._dealt_rows:
                yield self._row(cells, cards=2)
                cells = [cell for cell in cells if len(self._cells[cell]) > 1]
            if cells and number >= _LOWEST_AFTER_A_HIT.get(kind, inf):
                yield self._row(cells, cards=3)
        if self._has_insurance:
            yield self._insurance()

    def dealer_busts(self) -> dict[str, int]:
        return {
            name: round(50 * (1 + self._values["hard", _ANY_LOW_TOTAL, upcard][Action.STAND]))
            for upcard, name in self._columns.items()
            if self._has_upcard
        }

    def counting(self) -> CourseCounting:
        return CourseCounting(
            self._rules.decks,
            self._rules.penetration,
            {label(value): hi_lo(tuple(int(v == value) for v in VALUES)) for value in VALUES},
            counter_ramp(),
            INSURE_FROM if self._has_insurance else None,
            tuple(deviations(self._rules, self._deck, self._values)) if self._has_upcard else (),
        )

    def _row(self, cells: list[Cell], cards: int) -> CourseRow:
        kind, number, _ = cells[0]
        legal = self._values[cells[0]] if cards == 2 else _AFTER_A_HIT
        moves = tuple(action for action in Action if action in legal)
        plays = tuple(self._play(cell, moves) for cell in cells)
        return CourseRow(kind, row_label(kind, number), cards, moves, plays)

    def _play(self, cell: Cell, moves: tuple[Action, ...]) -> CoursePlay:
        first, values = self._cells[cell][0], self._values[cell]
        move = next(action for action in self._cells[cell] if action in moves)
        return CoursePlay(
            self._columns[cell[2]],
            move,
            _per_million(self._frequencies.get((cell, move), 0)),
            tuple(_per_hundred(values[action]) for action in moves),
            rule_of_thumb(self._variant, self._rules, cell, move, values)
            if move is first
            else second_choice(first, move),
        )

    def _insurance(self) -> CourseRow:
        shoe = full_shoe(self._rules.decks, self._deck)
        odds = insurance_odds(without(shoe, [ACE]))
        values = tuple(map(_per_hundred, odds.ev.values()))
        offered = _per_million(shoe[ACE - 1] / sum(shoe))
        # The chart never insures, whatever an added game's deck would make of it.
        play = CoursePlay(label(ACE), Action.DECLINE, offered, values, "insurance")
        return CourseRow("insurance", "", 2, tuple(odds.ev), (play,))


def _per_million(chance: float) -> int:
    return max(round(1_000_000 * chance), 1)


def _per_hundred(value: float) -> float:
    return round(100 * value, 2)
