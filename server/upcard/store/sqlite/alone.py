"""A cluster of one."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext

from upcard.store.interface import Cluster, Term


class _Forever(Term):
    node_id = "only"

    @property
    def is_current(self) -> bool:
        return True

    def send(self, node_id: str | None, message: bytes) -> None:
        """Nobody else is there."""

    async def keep(
        self, receive: Callable[[bytes], None], take_census: Callable[[set[str]], None]
    ) -> None:
        await asyncio.Event().wait()


class Alone(Cluster):
    def __init__(self) -> None:
        self._counters: Counter[str] = Counter()

    def join(self) -> AbstractAsyncContextManager[Term]:
        return nullcontext(_Forever())

    async def spend(self, counter: str, amount: int, seconds: float) -> int:
        if amount:
            if counter not in self._counters:
                asyncio.get_running_loop().call_later(seconds, self._counters.pop, counter)
            self._counters[counter] += amount
        return self._counters[counter]

    async def hold(self, gauge: str, node_id: str, amount: int) -> int:
        return amount
