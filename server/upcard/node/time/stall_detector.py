"""Noticing that this process has stood still, or that its clock was set."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable

from msgspec import Struct

from upcard.node import metrics
from upcard.node.time.steady_clock import steady

log = logging.getLogger(__name__)

# After standing still this long, a node gives fresh clocks. On Redis it has lost its lease by then.
STALL_SECONDS = 3.0
# A clock that is set by less costs a player no more than a slow network does.
STEP_SECONDS = 0.5

_BEAT_SECONDS = 0.25
# Long enough to read what piled up in the sockets.
_WAKING_BEATS = 4
_GAPS_REMEMBERED = 16


class ClockSkew(Struct, frozen=True):
    """How far the clock has moved, in all, beyond the time in which people could play."""

    seconds: float = 0.0
    stalls: int = 0


class StallDetector:
    def __init__(self, on_skew: Callable[[], None]) -> None:
        # The steady time since which a message that we read now may have been waiting.
        self.unread_since = steady()
        self.skew = ClockSkew()
        self._on_skew = on_skew
        self._unix, self._steady = time.time(), steady()
        # Where the clock leapt forward, and by how much.
        self._gaps: deque[tuple[float, float]] = deque(maxlen=_GAPS_REMEMBERED)

    def now(self) -> float:
        """Unix time, with `skew` up to date: on waking, a table may run before `watch` does."""
        now = time.time()
        return now if 0 <= now - self._unix < STEP_SECONDS else self._compare_clocks()

    def past_the_gaps(self, moment: float) -> float:
        """A stored time, moved on by the leaps that the clock has made since."""
        for start, seconds in self._gaps:
            if moment <= start + STEP_SECONDS:
                moment += seconds
        return moment

    async def watch(self) -> None:
        lags = deque([0.0], _WAKING_BEATS)
        self._unix, self._steady = time.time(), steady()
        while True:
            self.unread_since = steady() - max(lags)
            due = steady() + _BEAT_SECONDS
            await asyncio.sleep(_BEAT_SECONDS)
            lags.append(max(0, steady() - due))
            metrics.loop_lag_seconds.observe(lags[-1])
            self._compare_clocks()

    def _compare_clocks(self) -> float:
        unix_before, steady_before = self._unix, self._steady
        self._unix, self._steady = time.time(), steady()
        passed = self._steady - steady_before
        step = self._unix - unix_before - passed
        stalled, stepped = passed >= STALL_SECONDS, abs(step) >= STEP_SECONDS
        if stalled:
            log.warning("This server stood still for %.0f s. Its tables get fresh clocks.", passed)
        if stepped:
            way = "forward" if step > 0 else "back"
            log.warning("The clock was set %s by %.1f s. Turns keep their time.", way, abs(step))
        if stalled or stepped:
            self._note_skew(unix_before, step + passed if stalled else step, stalled)
        return self._unix

    def _note_skew(self, start: float, seconds: float, stalled: bool) -> None:
        self.skew = ClockSkew(self.skew.seconds + seconds, self.skew.stalls + stalled)
        if seconds > 0:
            self._gaps.append((start, seconds))
        else:
            # Times repeat now, so a stored one no longer shows which side of a gap it is on.
            self._gaps.clear()
        self._on_skew()
