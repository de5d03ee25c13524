"""The shortest way to run a script: redis-py's connections, without its client and its pool.

Those take a task, two locks and two timers for each call, which cost more than the move it stores.
"""

import asyncio
from hashlib import sha1
from typing import Any

from redis.asyncio.connection import AbstractConnection, ConnectionPool
from redis.asyncio.sentinel import SentinelConnectionPool
from redis.exceptions import ConnectionError, NoScriptError

from upcard.store.redis.connection import heeding_cancellation

Argument = bytes | str | float


class Calls:
    def __init__(self, pool: ConnectionPool, source: str) -> None:
        """The pool only says how to connect."""
        self._pool = pool
        self._source = source
        self._sha = sha1(source.encode(), usedforsecurity=False).hexdigest().encode()
        self._timeout: float = pool.connection_kwargs["socket_timeout"]
        self._made: list[AbstractConnection] = []
        self._idle: list[AbstractConnection] = []

    async def run(self, arguments: tuple[Argument, ...]) -> Any:  # noqa: ANN401
        """A connection that is interrupted closes itself, so no answer goes to the wrong call."""
        connection = self._idle.pop() if self._idle else self._make()
        try:
            async with asyncio.timeout(self._timeout):
                try:
                    return await self._run_on(connection, arguments)
                except ConnectionError:
                    # This can run a script twice. Ours are written for that.
                    await connection.disconnect(nowait=True)
                    return await self._run_on(connection, arguments)
        finally:
            self._idle.append(connection)

    async def close(self) -> None:
        for connection in self._made:
            await connection.disconnect(nowait=True)

    def _make(self) -> AbstractConnection:
        connection: AbstractConnection = self._pool.make_connection()  # type: ignore[no-untyped-call]
        connection.socket_timeout = None
        self._made.append(connection)
        return connection

    async def _run_on(self, connection: AbstractConnection, arguments: tuple[Argument, ...]) -> Any:  # noqa: ANN401
        if not connection.is_connected or self._leads_astray(connection):
            with heeding_cancellation():
                await connection.disconnect(nowait=True)
                await connection.connect()  # type: ignore[no-untyped-call]
        try:
            await connection.send_command(b"EVALSHA", self._sha, b"0", *arguments)
            return await connection.read_response()
        except NoScriptError:
            await connection.send_command(b"EVAL", self._source, b"0", *arguments)
            return await connection.read_response()

    def _leads_astray(self, connection: Any) -> bool:  # noqa: ANN401
        """To a server that is moving, or to a master that Sentinel has deposed."""
        if isinstance(self._pool, SentinelConnectionPool):
            return not self._pool.owns_connection(connection)
        return bool(connection.should_reconnect())
