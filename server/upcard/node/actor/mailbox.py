import asyncio
import time
from math import inf


class Alarm:
    """Lets one task rest until it is rung, or until a time."""

    def __init__(self) -> None:
        # Before Python 3.12, finding the loop takes a system call.
        self._loop = asyncio.get_running_loop()
        self._rung: asyncio.Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._set_for = inf

    def rest(self, until: float) -> asyncio.Future[None]:
        loop = self._loop
        # Most moves put the deadline off: let an early timer ring rather than set one each time.
        if until < self._set_for:
            self.cancel()
            self._set_for, self._timer = until, loop.call_later(until - time.time(), self._go_off)
        self._rung = loop.create_future()
        return self._rung

    def ring(self) -> None:
        if self._rung and not self._rung.done():
            self._rung.set_result(None)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._set_for, self._timer = inf, None

    def _go_off(self) -> None:
        self.cancel()
        self.ring()
