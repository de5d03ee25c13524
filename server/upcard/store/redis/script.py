"""Calling the operations of the Lua script."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from hashlib import sha1
from pathlib import Path
from typing import Any, Protocol

from redis.asyncio import Redis
from redis.asyncio.connection import Connection, ConnectionPool
from redis.asyncio.sentinel import SentinelConnectionPool
from redis.exceptions import (
    ConnectionError,
    NoScriptError,
    OutOfMemoryError,
    ReadOnlyError,
    RedisError,
    ResponseError,
)
from redis.exceptions import TimeoutError as RedisTimeout

from upcard.store.late_results import JOURNAL_LENGTH
from upcard.store.log_limit import warn_seldom
from upcard.store.records import StoreUnavailable
from upcard.store.redis.client import connect, heeding_cancellation, public_name

Argument = bytes | str | float

_PARTS = ("keys", "cluster", "players", "tables", "migration", "backup")
# Each call takes a connection, and Redis limits their number.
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
        """Schedule a rewrite, after which no file holds deleted or overwritten data."""


class Script:
    def __init__(self, redis: Redis, name: str, files: Files | None) -> None:
        self.redis = redis
        self.name = name
        self.files = files
        parts = [(Path(__file__).parent / "lua" / f"{part}.lua").read_text() for part in _PARTS]
        code = "\n".join(parts)
        commands = ", ".join(sorted(set(re.findall(r"call\(('[A-Z]+'), ", code))))
        constants = f"local COMMANDS, JOURNAL_LENGTH = {{ {commands} }}, {JOURNAL_LENGTH}"
        source = f"{constants}\n{code}\nreturn operations[take()]()"
        self._connections = Connections(redis.connection_pool, source)
        self._slots = asyncio.Semaphore(_CALLS_AT_ONCE)
        self._timeouts = 0

    async def __call__(self, *arguments: Argument) -> Any:  # noqa: ANN401
        timeouts = self._timeouts
        async with self._slots:
            # If a call timed out while this one queued, fail now and do not time out in turn.
            if self._timeouts != timeouts:
                raise StoreUnavailable(f"Cannot use Redis at {self.name}: no answer.")
            return await self.call_at_once(*arguments)

    async def call_at_once(self, *arguments: Argument) -> Any:  # noqa: ANN401
        """Skip the queue. For commits and the lease, which must not wait behind requests."""
        try:
            # Also before the call, so that nothing is written after the data has been copied out.
            if self.files:
                self.files.check()
            answer = await self._connections.run(arguments)
            if self.files:
                self.files.check()
            return answer
        except (RedisError, OSError) as error:
            raise self._unavailable(error) from error

    def reconnect(self) -> None:
        self._connections.reconnect()

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        try:
            with heeding_cancellation():
                yield
        except (RedisError, OSError) as error:
            raise self._unavailable(error) from error

    async def close(self) -> None:
        await self._connections.close()

    def _unavailable(self, error: Exception) -> StoreUnavailable:
        self._timeouts += isinstance(error, (RedisTimeout, TimeoutError))
        said = str(error).partition(" script: ")[0].rstrip(".")
        cause = _MEANINGS.get(type(error), said or "no answer")
        if cause.startswith("WRONGTYPE"):
            # This may hit only one table or player. Then no lease ends, and nothing else logs it.
            warn_seldom(f"Another program has overwritten a key of ours in Redis at {self.name}.")
        elif "user_script" in str(error) and _is_a_fault_of_the_script(error):
            warn_seldom(f"Our script failed in Redis at {self.name}: {error}")
        return StoreUnavailable(f"Cannot use Redis at {self.name}: {cause}.")


def _is_a_fault_of_the_script(error: Exception) -> bool:
    """An error with a code of its own, such as MISCONF, is an outage, and is logged as one."""
    return type(error) is ResponseError and not re.match(r"[A-Z]{4,} ", str(error))


class Connections:
    """Runs a script on bare redis-py connections.

    Its client and its pool would cost a task, two locks and two timers for each call.
    """

    def __init__(self, pool: ConnectionPool, source: str) -> None:
        """The pool is used only to make connections, not to hold them."""
        self._pool = pool
        self._source = source
        self._sha = sha1(source.encode(), usedforsecurity=False).hexdigest().encode()
        self._timeout: float = pool.connection_kwargs["socket_timeout"]
        self._made: list[Connection] = []
        self._idle: list[Connection] = []
        self._stale: set[Connection] = set()

    async def run(self, arguments: tuple[Argument, ...]) -> Any:  # noqa: ANN401
        """A connection that is interrupted closes itself, so no answer goes to the wrong call."""
        connection = self._idle.pop() if self._idle else self._make()
        try:
            return await self._run_on(connection, arguments)
        except ConnectionError:
            closed_by_us = connection not in self._made
            if closed_by_us:
                raise
            # This can run an operation twice: keys.lua says which are safe to repeat.
            await connection.disconnect(nowait=True)
            return await self._run_on(connection, arguments)
        finally:
            self._idle.append(connection)

    def reconnect(self) -> None:
        """Have each connection reconnect before its next call, which resolves the host again."""
        self._stale = set(self._made)

    async def close(self) -> None:
        while self._made:
            await self._made.pop().disconnect(nowait=True)

    def _make(self) -> Connection:
        self._made.append(self._pool.make_connection())  # type: ignore[no-untyped-call]
        return self._made[-1]

    async def _run_on(self, connection: Connection, arguments: tuple[Argument, ...]) -> Any:  # noqa: ANN401
        if not connection.is_connected or self._is_outdated(connection):
            await self._connect(connection)
        async with asyncio.timeout(self._timeout):
            try:
                await connection.send_command(b"EVALSHA", self._sha, b"0", *arguments)
                return await connection.read_response()
            except NoScriptError:
                await connection.send_command(b"EVAL", self._source, b"0", *arguments)
                return await connection.read_response()

    async def _connect(self, connection: Connection) -> None:
        self._stale.discard(connection)
        connection.socket_timeout = self._timeout
        with heeding_cancellation():
            await connection.disconnect(nowait=True)
            await connection.connect()  # type: ignore[no-untyped-call]
        connection.socket_timeout = None

    def _is_outdated(self, connection: Connection) -> bool:
        if connection in self._stale:
            return True
        pool = self._pool
        return isinstance(pool, SentinelConnectionPool) and not pool.owns_connection(connection)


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
