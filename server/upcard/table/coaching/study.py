"""What a form shows of the rules that a host is trying out."""

import msgspec

from upcard.games.game import Game
from upcard.games.presets import PRESETS
from upcard.games.rules import Rules
from upcard.protocol.bodies import Strategy, StrategyRequest
from upcard.strategy.advantage import edge_of
from upcard.strategy.chart import chart
from upcard.table.catalogue import chosen_game


def game_to_study(request: StrategyRequest) -> tuple[Game, Rules]:
    preset, rules = chosen_game(request.preset, request.rules or {})
    return PRESETS[preset].game, rules


def study(game: Game, rules: Rules) -> Strategy:
    """The house edge and the chart, where the game has them. Too slow for an event loop."""
    return Strategy(edge_of(game, rules), msgspec.to_builtins(chart(game, rules)))
