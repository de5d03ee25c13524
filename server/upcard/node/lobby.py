"""Making tables and finding them."""

import asyncio
import secrets
import time
from functools import partial

import msgspec
from msgspec.structs import replace

from upcard.node.ledger import RELIST_SECONDS, listed
from upcard.node.services import Services
from upcard.protocol.bodies import Catalogue, Listing, RecentTables, TableRequest, TablesPage
from upcard.protocol.refusals import no_table
from upcard.protocol.views import PlayerView
from upcard.store.records import Listed
from upcard.table import clocks
from upcard.table.catalogue import catalogue, listing, open_table
from upcard.table.keys import KEY
from upcard.table.saved import restore, save
from upcard.table.state import Table

RECENT_TABLES = 12
_PLAY_NOW_CANDIDATES = 100

Keys = tuple[str | None, str]


class Lobby:
    def __init__(self, services: Services) -> None:
        self._store = services.store
        self._rng = services.rng
        # One at a time, so that people who arrive together meet at one table.
        self.matching = asyncio.Lock()

    def catalogue(self) -> Catalogue:
        return catalogue()

    async def host(self, request: TableRequest, host: PlayerView | None) -> Keys:
        """Make a table, and give its play key and its watch key."""
        table = open_table(request, host, self._rng)
        table_id = await self._create(table)
        if host:
            await self.note_visit(host, table_id, table.key)
        return table.key, table.watch_key

    async def open_for_anyone(self, preset: str) -> Keys:
        table = replace(open_table(TableRequest(preset), None, self._rng), of_the_house=True)
        await self._create(table)
        return table.key, table.watch_key

    async def fullest_with_room(self, preset: str) -> Keys | None:
        wanted = listing(open_table(TableRequest(preset), None, self._rng), watchers=0)
        assert wanted is not None
        free = [
            table
            for table in (await self.page(0, _PLAY_NOW_CANDIDATES)).tables
            if table.title == wanted.title and table.welcoming and table.seated < table.seats
        ]
        fullest = max(free, key=lambda table: table.seated, default=None)
        return (fullest.key, fullest.watch_key) if fullest else None

    async def find(self, key: str) -> str:
        table_id = await self._store.tables.find(key) if KEY.fullmatch(key) else None
        if table_id is None:
            raise no_table()
        return table_id

    async def page(self, offset: int, limit: int) -> TablesPage:
        since = time.time() - clocks.LISTED_SECONDS
        entries = await self._store.tables.lobby(offset, limit + 1, since)
        tables = list(filter(None, map(_read, entries[:limit])))
        return TablesPage(tables, offset + limit if len(entries) > limit else None)

    async def note_visit(self, player: PlayerView, table_id: str, key: str) -> None:
        """A look through the watch link does not cost a player the play link that they used."""
        note = partial(self._store.players.note_visit, player.id, table_id, now=time.time())
        last_key = await note(key)
        state = await self._store.tables.peek(table_id) if last_key not in (None, key) else None
        if state and last_key == (play_key := restore(state)[0].key):
            await note(play_key)

    async def recent(self, player: PlayerView) -> RecentTables:
        tables = [
            table if visit.key == table.key else replace(table, key=None)
            for visit in await self._store.players.visits(player.id)
            if (table := _read(visit.listed))
        ]
        return RecentTables(tables[:RECENT_TABLES])

    async def _create(self, table: Table) -> str:
        table_id, keys = secrets.token_hex(8), (table.key, table.watch_key)
        entry = listed(listing(table, watchers=0), time.time())
        await self._store.tables.create(table_id, keys, save(table, seq=0), entry)
        return table_id


def _read(listed: Listed) -> Listing | None:
    """None for a table that is closed, or whose damaged entry must not spoil the whole list."""
    try:
        table = msgspec.json.decode(listed.entry, type=Listing)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None
    abandoned = listed.at < time.time() - 3 * RELIST_SECONDS
    return replace(table, seated=0, watchers=0) if abandoned else table
