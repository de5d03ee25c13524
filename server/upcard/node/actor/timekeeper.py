"""Keeps one table's deadlines fair, whatever the clocks do."""

from random import Random

from upcard.node.time.other_clocks import OtherClocks
from upcard.node.time.stall_detector import StallDetector
from upcard.table.model.change import Change
from upcard.table.model.state import Table
from upcard.table.play import housekeeping


class Timekeeper:
    def __init__(self, stalls: StallDetector, others: OtherClocks) -> None:
        self.stalls = stalls
        # The skew that the table's times already allow for. A newer one means they must move.
        self.skew = stalls.skew
        self._others = others

    def take_up(self, table: Table, now: float, rng: Random) -> Change:
        """A stored time may be by a slower node's clock, so assume the latest that it could be."""
        self.skew, behind = self.stalls.skew, self._others.furthest_behind()
        return housekeeping.resume(
            table, now, rng, lambda since: self.stalls.past_the_gaps(since) + behind
        )

    def catch_up(self, table: Table, now: float, rng: Random) -> Change:
        before, self.skew = self.skew, self.stalls.skew
        seconds = self.skew.seconds - before.seconds
        if self.skew.stalls == before.stalls:
            return housekeeping.follow_the_clock(table, now, rng, seconds)
        return housekeeping.resume(table, now, rng, lambda since: since + seconds)
