"""Making tables and finding them."""

import asyncio
import re
import secrets
import time

import msgspec
from msgspec.structs import replace

from upcard.node.ledger import RELIST_SECONDS, listed
from upcard.protocol.bodies import Catalogue, Listing, TableRequest, TablesPage
from upcard.protocol.refusals import no_table
from upcard.protocol.views import PlayerView
from upcard.store.interface import Store
from upcard.table.catalogue import catalogue, listing, open_table
from upcard.table.saved import save

_KEY_BYTES = 16
_KEY = re.compile(r"[\w-]{22}", re.ASCII)
_PLAY_NOW_CANDIDATES = 100


class Lobby:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._matching = asyncio.Lock()

    def catalogue(self) -> Catalogue:
        return catalogue()

    async def host(self, request: TableRequest, host: PlayerView | None) -> tuple[str, str]:
        """Make a table, and give its play key and its watch key."""
        keys = secrets.token_urlsafe(_KEY_BYTES), secrets.token_urlsafe(_KEY_BYTES)
        table = open_table(request, host, *keys)
        entry = listed(listing(table, watchers=0), time.time())
        await self._store.create_table(secrets.token_hex(8), keys, save(table, seq=0), entry)
        return keys

    async def find(self, key: str) -> str:
        table_id = await self._store.find_table(key) if _KEY.fullmatch(key) else None
        if table_id is None:
            raise no_table()
        return table_id

    async def page(self, offset: int, limit: int) -> TablesPage:
        entries = await self._store.lobby(offset, limit + 1)
        abandoned_before = time.time() - 3 * RELIST_SECONDS
        tables = []
        for entry in entries[:limit]:
            table = msgspec.json.decode(entry.entry, type=Listing)
            tables.append(
                replace(table, seated=0, watchers=0) if entry.at < abandoned_before else table
            )
        return TablesPage(tables, offset + limit if len(entries) > limit else None)

    async def play_now(self, preset: str) -> tuple[str, str]:
        """The keys of the fullest public table that has room, or else of a new one."""
        request = TableRequest(preset)
        wanted = listing(open_table(request, None, "", ""), watchers=0)
        assert wanted is not None
        # One at a time, so that people who arrive together meet at one table.
        async with self._matching:
            tables = (await self.page(0, _PLAY_NOW_CANDIDATES)).tables
            free = [one for one in tables if one.title == wanted.title and one.seated < one.seats]
            if not free:
                return await self.host(request, None)
            fullest = max(free, key=lambda table: table.seated)
            return fullest.key, fullest.watch_key
