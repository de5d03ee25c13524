"""Odds, counting and playing styles. These names are public: see docs/strategy.md.

Importing this does not import numpy, which is loaded for the first exact figure.
"""

from upcard.strategy.advantage import house_edge
from upcard.strategy.advice import Advice, advise
from upcard.strategy.sight import Sight
from upcard.strategy.situations import Impossible, rules_for, situation
from upcard.strategy.styles import STYLES, decide
from upcard.strategy.values import TooFewCards

__all__ = [
    "STYLES",
    "Advice",
    "Impossible",
    "Sight",
    "TooFewCards",
    "advise",
    "decide",
    "house_edge",
    "rules_for",
    "situation",
]
