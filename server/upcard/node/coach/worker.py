"""Slow calculations, done in another process so that they slow no table."""

import asyncio
import logging
import os
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar, TypeVarTuple

from anyio import CapacityLimiter, to_process

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

_REMEMBERED = 256

log = logging.getLogger(__name__)


class Busy(Exception):
    """The queue is full, or the answer did not come in time."""


class JobFailed(Exception):
    """The job raised an error, or its process died. The log has the cause."""


class Worker(Generic[T]):
    """One job at a time from a bounded queue. Equal jobs share one answer."""

    def __init__(self, longest_queue: int, patience_seconds: float) -> None:
        self._longest_queue = longest_queue
        self._patience_seconds = patience_seconds
        self._one_at_a_time = CapacityLimiter(1)
        self._pending: dict[Hashable, asyncio.Task[T]] = {}
        self._answers: OrderedDict[Hashable, T] = OrderedDict()

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        job = function, arguments
        if job in self._answers:
            self._answers.move_to_end(job)
            return self._answers[job]
        if job not in self._pending:
            if len(self._pending) >= self._longest_queue:
                raise Busy
            work = to_process.run_sync(
                _at_low_priority,
                function,
                *arguments,
                cancellable=True,
                limiter=self._one_at_a_time,
            )
            self._pending[job] = asyncio.create_task(work)
            self._pending[job].add_done_callback(lambda task: self._file(job, task))
        # Whoever gives up leaves the job running: cancelling it would kill the process.
        done, _ = await asyncio.wait([self._pending[job]], timeout=self._patience_seconds)
        if not done:
            raise Busy
        task = done.pop()
        if task.exception():
            raise JobFailed
        return task.result()

    def _file(self, job: Hashable, task: asyncio.Task[T]) -> None:
        del self._pending[job]
        if task.cancelled():
            return
        if error := task.exception():
            log.error("A job failed in the coach's worker process.", exc_info=error)
            return
        self._answers[job] = task.result()
        if len(self._answers) > _REMEMBERED:
            self._answers.popitem(last=False)


def _at_low_priority(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """On a machine with one core, the tables come first."""
    if sys.platform != "win32":
        os.nice(max(0, 5 - os.nice(0)))
    return function(*arguments)
