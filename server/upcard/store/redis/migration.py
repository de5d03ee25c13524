"""Bringing an older format's keys up to date. Each step is short, and may be repeated."""

import time
from collections.abc import AsyncIterator

from msgspec.json import encode

from upcard.store.backup import new_store_id
from upcard.store.records import (
    FORMAT,
    ONE_TIME_CODE_SECONDS,
    VISITS_KEPT_BEFORE_6,
    StoreError,
    check_format,
)
from upcard.store.redis.players import RedisPlayers, naming
from upcard.store.redis.script import Script, paired


async def migrate(script: Script) -> None:
    found = int(await script("stored_format") or 0)
    check_format(found, script.name)
    if found == 0:
        await script("begin_store", FORMAT, new_store_id())
    elif found < FORMAT:
        if await script("live_nodes"):
            raise StoreError(
                f"An older Upcard is running on {script.name}, and its data has format "
                f"{found}. Stop all its nodes first."
            )
        if found < 6:
            await _migrate_tables(script, await _migrate_players(script))
        await script("set_format", FORMAT)


async def _migrate_players(script: Script) -> list[str]:
    """Gives those who may have lost visits, since only the recent ones were kept."""
    regulars, until = [], time.time() + ONE_TIME_CODE_SECONDS
    async for ids in _batches(script, "players"):
        for player in await RedisPlayers(script).get(ids):
            if await script("migrate_player", *naming(player), until, VISITS_KEPT_BEFORE_6):
                regulars.append(player.id)
    return regulars


async def _migrate_tables(script: Script, regulars: list[str]) -> None:
    async for ids in _batches(script, "tables"):
        await script("migrate_tables", encode(ids))
        for table_id in ids if regulars else ():
            state = await script("peek", table_id) or b""
            for player_id in (id for id in regulars if encode(id) in state):
                await script("add_lost_visit", player_id, table_id)


async def _batches(script: Script, index: str) -> AsyncIterator[list[str]]:
    cursor = None
    while cursor != b"0":
        cursor, scores = await script("scan", index, cursor or 0)
        yield list(paired(scores))
