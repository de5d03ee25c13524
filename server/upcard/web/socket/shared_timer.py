"""Those who all wait equally long can share one timer. A timer each takes 0.6 kB a socket."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

Waiter = TypeVar("Waiter")

# Timers count in milliseconds, so one may ring just before its time.
_SLACK_SECONDS = 0.001


class SharedTimer(Generic[Waiter]):
    """Visits each waiter every so many seconds, counted from when it was added."""

    def __init__(self, seconds: float, visit: Callable[[Waiter], None]) -> None:
        self.seconds = seconds
        self._visit = visit
        # Soonest first.
        self._due: OrderedDict[Waiter, float] = OrderedDict()
        self._timer: asyncio.TimerHandle | None = None

    def add(self, waiter: Waiter) -> None:
        loop = asyncio.get_running_loop()
        self._due[waiter] = loop.time() + self.seconds
        self._due.move_to_end(waiter)
        self._timer = self._timer or loop.call_later(self.seconds, self._visit_those_due)

    def discard(self, waiter: Waiter) -> None:
        self._due.pop(waiter, None)

    def _visit_those_due(self) -> None:
        loop = asyncio.get_running_loop()
        now = loop.time() + _SLACK_SECONDS
        while self._due:
            waiter, due = next(iter(self._due.items()))
            if due > now:
                self._timer = loop.call_at(due, self._visit_those_due)
                return
            self.add(waiter)
            # On its own, so that a visit which fails does not end the timer.
            loop.call_soon(self._visit, waiter)
        self._timer = None
