from __future__ import annotations

from collections.abc import Sequence
from contextlib import AsyncExitStack

from msgspec.json import encode

from upcard.store.backup import Backup, SavedPlayer, SavedTable, not_empty
from upcard.store.interface import Store
from upcard.store.records import FORMAT, Listed, StoreError, check_format
from upcard.store.redis.cluster import RedisCluster
from upcard.store.redis.connection import TIMEOUT_SECONDS, connect, public_name
from upcard.store.redis.players import RedisPlayers, tallies
from upcard.store.redis.risks import find_risks
from upcard.store.redis.script import Script, paired
from upcard.store.redis.tables import RedisTables, creation


class RedisStore(Store):
    """The production store, for any number of nodes."""

    def __init__(self, script: Script, opened: AsyncExitStack) -> None:
        self._script = script
        self._opened = opened
        self.tables = RedisTables(script)
        self.players = RedisPlayers(script)
        self.cluster = RedisCluster(script)

    @staticmethod
    async def open(url: str, wait_seconds: float = TIMEOUT_SECONDS) -> RedisStore:
        async with AsyncExitStack() as opened:
            script = Script(connect(url, wait_seconds, opened), public_name(url))
            opened.push_async_callback(script.close)
            found = int(await script("format", FORMAT))
            check_format(found, script.name)
            if found < FORMAT:
                raise StoreError(
                    f"An older Upcard is running on {script.name}, and its data has format "
                    f"{found}. Stop all its nodes first."
                )
            return RedisStore(script, opened.pop_all())

    async def ping(self) -> None:
        await self._script("format", FORMAT)

    async def risks(self) -> list[str]:
        with self._script.failing_plainly():
            return await find_risks(self._script.redis)

    async def dump(self) -> Backup:
        players, tables = await self._script("dump")
        return Backup(
            FORMAT,
            sorted((_saved_player(*row) for row in players), key=lambda player: player.id),
            sorted((_saved_table(*row) for row in tables), key=lambda table: table.id),
        )

    async def load(self, backup: Backup, replace: bool) -> None:
        if await self._script("live_nodes"):
            raise StoreError(f"A server is running on {self._script.name}. Stop it first.")
        if await self._script("holds_data") and not replace:
            raise not_empty()
        await self._script.all_or_nothing(
            [
                *([["clear"]] if replace else []),
                *(("load_player", encode(player), player.name) for player in backup.players),
                *map(creation, backup.tables),
            ]
        )

    async def close(self) -> None:
        await self._opened.aclose()


def _saved_player(
    id: bytes, seen_at: bytes, flat: Sequence[bytes], visits: Sequence[bytes]
) -> SavedPlayer:
    fields = paired(flat)
    return SavedPlayer(
        id.decode(),
        fields["name"].decode(),
        float(seen_at),
        sorted(field.removeprefix("token:") for field in fields if field.startswith("token:")),
        tallies(fields, "own"),
        tallies(fields, "ranked"),
        {t: (fields[f"visit:{t}"].decode(), float(at)) for t, at in paired(visits).items()},
    )


def _saved_table(
    id: bytes,
    at: bytes,
    public: bytes | None,
    state: bytes | None,
    records: Sequence[bytes],
    keys: bytes | None,
    version: bytes | None,
    entry: bytes | None,
) -> SavedTable:
    return SavedTable(
        id.decode(),
        sorted((keys or b"").decode().split()),
        int(version or 0),
        state or b"",
        Listed(entry or b"", float(at), public is not None),
        paired(records),
    )
