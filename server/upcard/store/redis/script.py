"""Calling the operations of the Lua script."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, Protocol

from redis.asyncio import Redis
from redis.exceptions import OutOfMemoryError, ReadOnlyError, RedisError
from redis.exceptions import TimeoutError as RedisTimeout

from upcard.store.records import StoreUnavailable
from upcard.store.redis.calls import Argument, Calls
from upcard.store.redis.client import connect, heeding_cancellation, public_name
from upcard.store.seldom import warn_seldom

_PARTS = ("keys", "cluster", "players", "tables", "backup")
# Each takes a connection, and Redis admits only so many.
_CALLS_AT_ONCE = 16
_MEANINGS: dict[type[Exception], str] = {
    OutOfMemoryError: "it is full, and needs a higher maxmemory",
    ReadOnlyError: "it is a read only replica",
}


class Files(Protocol):
    """The files of a Redis that we run ourselves."""

    def check(self) -> None:
        """Raises `StoreUnavailable` if what Redis writes is no longer kept."""

    def clear_deleted(self) -> None:
        """Soon, no file holds what has been deleted or overwritten."""


class Script:
    def __init__(self, redis: Redis, name: str, files: Files | None) -> None:
        self.redis = redis
        self.name = name
        self.files = files
        parts = [(Path(__file__).parent / "lua" / f"{part}.lua").read_text() for part in _PARTS]
        code = "\n".join(parts)
        commands = ", ".join(sorted(set(re.findall(r"call\(('[A-Z]+'), ", code))))
        source = f"local COMMANDS = {{ {commands} }}\n{code}\nreturn operations[take()]()"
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
            answer = await self._calls.run(arguments)
            if self.files:
                self.files.check()
            return answer
        except (RedisError, OSError) as error:
            raise self._unavailable(error) from error

    def reconnect(self) -> None:
        self._calls.reconnect()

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
        said = str(error).partition(" script: ")[0].rstrip(".")
        cause = _MEANINGS.get(type(error), said or "no answer")
        if cause.startswith("WRONGTYPE"):
            # It may spoil only one table or player, so no lease need end and report it.
            warn_seldom(f"Another program has overwritten a key of ours in Redis at {self.name}.")
        return StoreUnavailable(f"Cannot use Redis at {self.name}: {cause}.")


@asynccontextmanager
async def open_script(
    url: str, wait_seconds: float, files: Files | None = None
) -> AsyncIterator[Script]:
    async with AsyncExitStack() as opened:
        script = Script(connect(url, wait_seconds, opened), public_name(url), files)
        opened.push_async_callback(script.close)
        yield script


def paired(flat: Sequence[bytes]) -> dict[str, bytes]:
    """A script returns a hash as one list of fields and values."""
    return {field.decode(): value for field, value in zip(flat[::2], flat[1::2], strict=True)}
