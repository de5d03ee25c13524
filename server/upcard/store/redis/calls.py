"""The shortest way to run a script: redis-py's connections, without its client and its pool.

Those take a task, two locks and two timers for each call, which a lone commit pays for in full.
"""

import asyncio
from hashlib import sha1
from typing import Any

from redis.asyncio.connection import Connection, ConnectionPool
from redis.asyncio.sentinel import SentinelConnectionPool
from redis.exceptions import ConnectionError, NoScriptError

from upcard.store.redis.client import heeding_cancellation

Argument = bytes | str | float


class Calls:
    def __init__(self, pool: ConnectionPool, source: str) -> None:
        """The pool only says how to connect."""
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
            # This can run a script twice. Ours are written for that.
            await connection.disconnect(nowait=True)
            return await self._run_on(connection, arguments)
        finally:
            self._idle.append(connection)

    def reconnect(self) -> None:
        """Before its next call, each connection looks up where the name leads now."""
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
