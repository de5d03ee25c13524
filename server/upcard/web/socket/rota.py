"""Those who all wait equally long can share one timer. A timer each takes 0.6 kB a socket."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

Member = TypeVar("Member")

# Timers count in milliseconds, so one may ring just before its time.
_SLACK_SECONDS = 0.001


class Rota(Generic[Member]):
    """Visits each member every so many seconds, counted from when it was added."""

    def __init__(self, seconds: float, visit: Callable[[Member], None]) -> None:
        self.seconds = seconds
        self._visit = visit
        # Soonest first.
        self._due: OrderedDict[Member, float] = OrderedDict()
        self._timer: asyncio.TimerHandle | None = None

    def add(self, member: Member) -> None:
        loop = asyncio.get_running_loop()
        self._due[member] = loop.time() + self.seconds
        self._due.move_to_end(member)
        self._timer = self._timer or loop.call_later(self.seconds, self._visit_those_due)

    def discard(self, member: Member) -> None:
        self._due.pop(member, None)

    def _visit_those_due(self) -> None:
        loop = asyncio.get_running_loop()
        now = loop.time() + _SLACK_SECONDS
        while self._due:
            member, due = next(iter(self._due.items()))
            if due > now:
                self._timer = loop.call_at(due, self._visit_those_due)
                return
            self.add(member)
            # On its own, so that a visit which fails does not end the rota.
            loop.call_soon(self._visit, member)
        self._timer = None
