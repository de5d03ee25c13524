"""How often a player who follows the chart makes each of its moves.

The first two cards and the upcard are exact. Each later card comes with the odds of a full shoe.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from math import prod

from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.options import options
from upcard.games.blackjack.totals import BEST_TOTAL, POINTS
from upcard.games.game import Variant
from upcard.games.round import Box, PlayerHand
from upcard.games.rules import Rules
from upcard.strategy.chart import Cell, Deal, chart_cells, pair_row, total_row
from upcard.strategy.sight import total_in
from upcard.strategy.values import VALUES, Cards, Counts, dealer_hands, is_two_card_21, total

_HIT_OR_STAND = {Action.HIT, Action.STAND}
_CARD_WORTH = {points: card for card, points in POINTS.items()}


def frequencies(
    variant: Variant, rules: Rules, deck: Counts, dealt: Iterable[Deal]
) -> dict[tuple[Cell, Action], float]:
    """The times in a round, on average."""
    tally = _Tally(variant, rules, deck)
    totals = _dealer_totals(rules, tally.odds) if variant is Variant.OPEN else None
    for hand, column, chance, values in dealt:
        tally.deal(hand, column, chance * totals[column] if totals else chance, values)
    tally.draw_on()
    return dict(tally.moves)


class _Tally:
    def __init__(self, variant: Variant, rules: Rules, deck: Counts) -> None:
        self._variant, self._rules = variant, rules
        self._cells = chart_cells(variant, rules, deck)
        self.odds = {value: count / sum(deck) for value, count in zip(VALUES, deck, strict=True)}
        self.moves: dict[tuple[Cell, Action], float] = defaultdict(float)
        # The hands that wait for a card. Any one hand of a cell can stand for all of them.
        self._hitting: dict[Cell, tuple[Cards, float]] = {}

    def deal(self, hand: Cards, column: int, chance: float, allowed: Collection[Action]) -> None:
        if self._decide(hand, column, chance, allowed) is Action.SPLIT:
            self._split(hand[0], column, chance, hands=2, waiting=2)

    def draw_on(self) -> None:
        while self._hitting:
            hitting, self._hitting = self._hitting, {}
            for (_, _, column), (hand, chance) in hitting.items():
                for value, odds in self.odds.items():
                    self._decide((*hand, value), column, chance * odds, _HIT_OR_STAND)

    def _decide(
        self, hand: Cards, column: int, chance: float, allowed: Collection[Action]
    ) -> Action | None:
        if total_in(self._variant, hand) >= BEST_TOTAL or len(allowed) < 2:
            return None
        by_total = *total_row(self._variant, hand), column
        cell = (*pair_row(hand), column) if Action.SPLIT in allowed else by_total
        move = next((move for move in self._cells[cell] if move in allowed), Action.STAND)
        self.moves[cell, move] += chance
        if move is Action.HIT:
            _, others = self._hitting.get(by_total, (hand, 0))
            self._hitting[by_total] = hand, others + chance
        return move

    def _split(self, value: int, column: int, chance: float, hands: int, waiting: int) -> None:
        """`waiting` of the seat's `hands` have yet to get a second card."""
        resplit = 0.0
        for second, odds in self.odds.items():
            hand = value, second
            held = PlayerHand((_CARD_WORTH[value], _CARD_WORTH[second]))
            allowed = options(self._rules, Box((held,) * hands), 0)
            if self._decide(hand, column, chance * odds, allowed) is Action.SPLIT:
                resplit = odds
                self._split(value, column, chance * odds, hands + 1, waiting + 1)
        if waiting > 1:
            self._split(value, column, chance * (1 - resplit), hands, waiting - 1)


def _dealer_totals(rules: Rules, odds: dict[int, float]) -> dict[int, float]:
    """The chance of each total on which the dealer ends, leaving out a natural."""
    totals: dict[int, float] = defaultdict(float)
    for hand, ways in dealer_hands((), rules.hit_soft_17):
        if not is_two_card_21(hand):
            totals[total(hand)] += ways * prod(odds[value] for value in hand)
    return totals
