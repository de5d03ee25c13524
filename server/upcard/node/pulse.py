"""Noticing that this process has stood still."""

import asyncio
import time

from upcard.node import metrics

_BEAT_SECONDS = 0.25
# Long enough to read what piled up in the sockets.
_WAKING_SECONDS = 1.0


class Pulse:
    def __init__(self, frozen_seconds: float) -> None:
        self._frozen_seconds = frozen_seconds
        self._due = time.monotonic() + _BEAT_SECONDS
        self._waking_until = 0.0

    @property
    def just_woke(self) -> bool:
        now = time.monotonic()
        return now > self._due + self._frozen_seconds or now < self._waking_until

    async def beat(self) -> None:
        while True:
            self._due = time.monotonic() + _BEAT_SECONDS
            await asyncio.sleep(_BEAT_SECONDS)
            lag = max(0, time.monotonic() - self._due)
            metrics.loop_lag_seconds.observe(lag)
            if lag > self._frozen_seconds:
                self._waking_until = time.monotonic() + _WAKING_SECONDS
