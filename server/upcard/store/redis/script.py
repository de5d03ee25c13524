"""Calling the operations of the Lua script."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import RedisError
from redis.exceptions import TimeoutError as RedisTimeout

from upcard.store.records import StoreUnavailable
from upcard.store.redis.calls import Argument, Calls
from upcard.store.redis.connection import heeding_cancellation

_PARTS = ("keys", "cluster", "players", "tables", "backup")
# Each takes a connection, and Redis admits only so many.
_CALLS_AT_ONCE = 16


class Script:
    def __init__(self, redis: Redis, name: str) -> None:
        self.redis = redis
        self.name = name
        parts = [(Path(__file__).parent / "lua" / f"{part}.lua").read_text() for part in _PARTS]
        source = "\n".join([*parts, "return operations[take()]()"])
        self._script = redis.register_script(source)
        self._calls = Calls(redis.connection_pool, source)
        self._turns = asyncio.Semaphore(_CALLS_AT_ONCE)
        self._timeouts = 0

    async def __call__(self, *arguments: Argument) -> Any:  # noqa: ANN401
        timeouts = self._timeouts
        async with self._turns:
            # Or each in a long queue would wait out a silent Redis, one after another.
            if self._timeouts != timeouts:
                raise StoreUnavailable(f"Cannot use Redis at {self.name}: no answer.")
            return await self.out_of_turn(*arguments)

    async def out_of_turn(self, *arguments: Argument) -> Any:  # noqa: ANN401
        """For the few calls that must not wait behind a crowd of requests."""
        try:
            return await self._calls.run(arguments)
        except (RedisError, OSError) as error:
            raise self._unavailable(error) from error

    async def all_or_nothing(self, calls: Iterable[Sequence[Argument]]) -> None:
        with self.failing_plainly():
            async with self.redis.pipeline(transaction=True) as transaction:
                for arguments in calls:
                    await self._script(args=arguments, client=transaction)
                await transaction.execute()

    @contextmanager
    def failing_plainly(self) -> Iterator[None]:
        try:
            with heeding_cancellation():
                yield
        except (RedisError, OSError) as error:
            raise self._unavailable(error) from error

    async def close(self) -> None:
        await self._calls.close()

    def _unavailable(self, error: Exception) -> StoreUnavailable:
        self._timeouts += isinstance(error, (RedisTimeout, TimeoutError))
        cause = str(error).rstrip(".") or "no answer"
        return StoreUnavailable(f"Cannot use Redis at {self.name}: {cause}.")


def paired(flat: Sequence[bytes]) -> dict[str, bytes]:
    """A script returns a hash as one list of fields and values."""
    return {field.decode(): value for field, value in zip(flat[::2], flat[1::2], strict=True)}
