"""What some rules come to, for a host's form and for the trainer."""

import msgspec

from upcard.games.game import Game
from upcard.games.presets import PRESETS
from upcard.games.rules import Rules
from upcard.protocol.bodies import Strategy, StrategyRequest
from upcard.protocol.refusals import Code, Refusal
from upcard.strategy.advantage import edge_of
from upcard.strategy.chart import chart
from upcard.strategy.course.course import course
from upcard.strategy.sight import variant_of
from upcard.table.catalogue import chosen_game
from upcard.words import say


def game_to_study(request: StrategyRequest) -> tuple[Game, Rules]:
    preset, rules = chosen_game(request.preset, request.rules or {})
    return PRESETS[preset].game, rules


def game_to_learn(request: StrategyRequest) -> tuple[Game, Rules]:
    game, rules = game_to_study(request)
    if variant_of(game) is None:
        raise Refusal(Code.BAD_RULES, say("no-chart-to-learn"))
    return game, rules


def encoded_course(game: Game, rules: Rules) -> bytes:
    """As JSON, in which a node can afford to remember it. Too slow for an event loop."""
    return msgspec.json.encode(course(game, rules))


def study(game: Game, rules: Rules) -> Strategy:
    """The house edge and the chart, where the game has them. Too slow for an event loop."""
    return Strategy(edge_of(game, rules), msgspec.to_builtins(chart(game, rules)))
