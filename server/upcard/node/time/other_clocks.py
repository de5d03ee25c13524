"""What the other nodes' clocks say. Nothing requires them to agree with ours."""

import logging
import time
from collections import deque

from upcard.node.messages import ClockReading
from upcard.node.time.stall_detector import STEP_SECONDS
from upcard.node.time.steady_clock import steady
from upcard.table.model import clocks

log = logging.getLogger(__name__)

_READINGS_KEPT = 16
# One reading may simply have been slow to come.
_READINGS_TO_BE_SURE = 3
_WORTH_A_WARNING_SECONDS = 2.0


class OtherClock:
    """A reading takes time to come, so the true clock is never behind what this says."""

    def __init__(self, node_id: str) -> None:
        self.heard_at = steady()
        self._node_id = node_id
        # Their steady clock less ours, by each reading. The largest had the least delay.
        self._offsets: deque[float] = deque(maxlen=_READINGS_KEPT)
        # Their Unix time less our steady clock. Until we hear, we take it to be like ours.
        self._epoch = time.time() - steady()
        self._lead_logged = 0.0

    @property
    def is_known(self) -> bool:
        return bool(self._offsets)

    @property
    def lead(self) -> float:
        return self.now() - time.time()

    def now(self) -> float:
        """Their Unix time."""
        return self._epoch + steady()

    def no_later_than(self, moment: float) -> float:
        """A time on their steady clock that comes no later than this one on ours."""
        return moment + max(self._offsets)

    def take(self, reading: ClockReading) -> bool:
        """Whether `now` has jumped."""
        self.heard_at = steady()
        self._offsets.append(reading.steady - self.heard_at)
        epoch = reading.unix - reading.steady + max(self._offsets)
        if jumped := abs(epoch - self._epoch) >= STEP_SECONDS:
            self._epoch = epoch
        if len(self._offsets) >= _READINGS_TO_BE_SURE:
            self._log_a_difference()
        return jumped

    def _log_a_difference(self) -> None:
        lead = self.lead
        if abs(lead - self._lead_logged) < _WORTH_A_WARNING_SECONDS:
            return
        self._lead_logged = lead
        if abs(lead) < _WORTH_A_WARNING_SECONDS:
            log.info("The clock of node %s agrees with ours again.", self._node_id)
        else:
            log.warning(
                "The clock of node %s is %.0f s %s ours. Play allows for it, but set it right.",
                self._node_id,
                abs(lead),
                "ahead of" if lead > 0 else "behind",
            )


class OtherClocks:
    def __init__(self) -> None:
        self._clocks: dict[str, OtherClock] = {}

    def of(self, node_id: str) -> OtherClock:
        if node_id not in self._clocks:
            self._clocks[node_id] = OtherClock(node_id)
        return self._clocks[node_id]

    def furthest_behind(self) -> float:
        """By how many seconds a time that another node stored may look older than it is."""
        behind = max((-clock.lead for clock in self._clocks.values()), default=0.0)
        return behind if behind >= STEP_SECONDS else 0.0

    def forget_the_dead(self) -> None:
        """Keep a dead node's clock until every wait that it may have stored is over."""
        since = steady() - clocks.SITTING_OUT_SECONDS
        self._clocks = {id: clock for id, clock in self._clocks.items() if clock.heard_at > since}
