import asyncio
import time
from math import inf

from upcard.node.pending import PendingCommand


class Mailbox:
    """The commands that wait for one actor, and that actor's sleep until there is work."""

    def __init__(self) -> None:
        self.commands: list[PendingCommand] = []
        # Before Python 3.12, finding the loop takes a system call.
        self._loop = asyncio.get_running_loop()
        self._woken: asyncio.Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = inf

    def put(self, pending: PendingCommand) -> None:
        self.commands.append(pending)
        self.wake()

    def sleep(self, until: float) -> asyncio.Future[None]:
        """It may end early."""
        loop = self._loop
        # Most moves put the deadline off: let an early timer ring rather than set one each time.
        if until < self._timer_at:
            self.cancel_timer()
            self._timer_at, self._timer = until, loop.call_later(until - time.time(), self._ring)
        self._woken = loop.create_future()
        return self._woken

    def wake(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)

    def cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer_at, self._timer = inf, None

    def _ring(self) -> None:
        self.cancel_timer()
        self.wake()
