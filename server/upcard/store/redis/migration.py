"""Bringing an older format's keys up to date. Each step is short, and may be repeated."""

from collections.abc import AsyncIterator

from msgspec.json import encode

from upcard.store.records import FORMAT, StoreError, check_format
from upcard.store.redis.players import RedisPlayers, naming
from upcard.store.redis.script import Script, paired


async def migrate(script: Script) -> None:
    found = int(await script("stored_format") or 0)
    check_format(found, script.name)
    if 0 < found < FORMAT and await script("has_live_nodes"):
        raise StoreError(
            f"An older Upcard is running on {script.name}, and its data has format "
            f"{found}. Stop all its nodes first."
        )
    if 0 < found < 5:
        await _index_names_and_last_uses(script)
    if found < FORMAT:
        await script("set_format", FORMAT)


async def _index_names_and_last_uses(script: Script) -> None:
    async for ids in _batches(script, "players"):
        players = await RedisPlayers(script).get(ids)
        await script("rename_players", *(word for player in players for word in naming(player)))
    async for ids in _batches(script, "tables"):
        await script("index_tables", encode(ids))


async def _batches(script: Script, index: str) -> AsyncIterator[list[str]]:
    cursor = None
    while cursor != b"0":
        cursor, scores = await script("scan", index, cursor or 0)
        yield list(paired(scores))
