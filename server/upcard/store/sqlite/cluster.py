"""The cluster of a server on SQLite: one node, whose lease lasts until the database fails."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from upcard.store.interface import Cluster, Lease, Setting
from upcard.store.sqlite.database import Database


class SqliteLease(Lease):
    def __init__(self, database: Database, node_id: str) -> None:
        self.node_id = node_id
        self._database = database

    @property
    def is_current(self) -> bool:
        return self._database.works

    def send(self, node_id: str | None, message: bytes) -> None:
        """There is no other node to send to."""

    async def keep(
        self, receive: Callable[[bytes], None], note_live_nodes: Callable[[set[str]], None]
    ) -> None:
        await self._database.watch()


class SqliteCluster(Cluster):
    def __init__(self, database: Database) -> None:
        self._database = database
        self._counters: Counter[str] = Counter()
        self._node_id = secrets.token_hex(8)

    @asynccontextmanager
    async def join(self) -> AsyncIterator[Lease]:
        await self._database.recover()
        yield SqliteLease(self._database, self._node_id)

    async def spend(self, counter: str, amount: int, seconds: float) -> int:
        if amount:
            if counter not in self._counters:
                asyncio.get_running_loop().call_later(seconds, self._counters.pop, counter)
            self._counters[counter] += amount
        return self._counters[counter]

    async def hold(self, gauge: str, node_id: str, amount: int) -> int:
        return amount

    async def live_nodes(self) -> set[str]:
        return {self._node_id}

    async def setting(self, name: Setting) -> str:
        rows = await self._database.query("SELECT value FROM settings WHERE name = ?", name)
        return rows[0][0] if rows else ""

    async def change_setting(self, name: Setting, value: str) -> None:
        await self._database.change("REPLACE INTO settings VALUES (?, ?)", name, value)
