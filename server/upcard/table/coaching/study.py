import msgspec

from upcard.games.rules import Rules
from upcard.protocol.bodies import Strategy
from upcard.strategy.advantage import house_edge
from upcard.strategy.chart import chart
from upcard.strategy.sight import Variant, variant_of


def study(preset: str, rules: Rules) -> Strategy:
    """The house edge and the chart, where the game has them. Too slow for an event loop."""
    edge = house_edge(rules) if variant_of(preset) is Variant.STANDARD else None
    return Strategy(edge, msgspec.to_builtins(chart(preset, rules)))
