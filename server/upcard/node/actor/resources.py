from dataclasses import dataclass
from random import Random

from upcard.node.coach.coach import Coach
from upcard.node.throttle import Throttle
from upcard.store.interface import Store


@dataclass(frozen=True)
class Resources:
    """What every actor on a node works with."""

    store: Store
    coach: Coach
    rng: Random
    rate_limits: bool
    # All the node's bots share it, so that people's moves come first.
    bot_throttle: Throttle | None = None
