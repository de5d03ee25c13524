"""Keeps one table's deadlines fair, whatever the clocks do."""

from random import Random

from upcard.node.time.other_clocks import OtherClocks
from upcard.node.time.stall_detector import Pulse
from upcard.table.model.change import Change
from upcard.table.model.state import Table
from upcard.table.play import housekeeping


class Timekeeper:
    def __init__(self, pulse: Pulse, others: OtherClocks) -> None:
        self.pulse = pulse
        # While this is not the pulse's, the table's times are out of date.
        self.slip = pulse.slip
        self._others = others

    def take_up(self, table: Table, now: float, rng: Random) -> Change:
        """A stored time does not say whose clock it is by, so players get the benefit of doubt."""
        self.slip, behind = self.pulse.slip, self._others.furthest_behind()
        return housekeeping.resume(
            table, now, rng, lambda since: self.pulse.past_the_gaps(since) + behind
        )

    def catch_up(self, table: Table, now: float, rng: Random) -> Change:
        before, self.slip = self.slip, self.pulse.slip
        seconds = self.slip.seconds - before.seconds
        if self.slip.stalls == before.stalls:
            return housekeeping.follow_the_clock(table, now, rng, seconds)
        return housekeeping.resume(table, now, rng, lambda since: since + seconds)
