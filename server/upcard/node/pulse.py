"""Noticing that this process has stood still."""

import asyncio
import time
from collections import deque

from upcard.node import metrics

_BEAT_SECONDS = 0.25
# Long enough to read what piled up in the sockets.
_WAKING_BEATS = 4


class Pulse:
    def __init__(self) -> None:
        # What is read from a socket now may have lain there since then, in Unix seconds.
        self.unread_since = time.time()

    async def beat(self) -> None:
        lags = deque([0.0], _WAKING_BEATS)
        while True:
            self.unread_since = time.time() - max(lags)
            due = time.monotonic() + _BEAT_SECONDS
            await asyncio.sleep(_BEAT_SECONDS)
            lags.append(max(0, time.monotonic() - due))
            metrics.loop_lag_seconds.observe(lags[-1])
