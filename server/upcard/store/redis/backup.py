"""Reading Redis and filling it, in steps that each hold it up only briefly."""

import sqlite3
import tempfile
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import closing
from math import inf
from pathlib import Path

from msgspec.json import encode

from upcard.store.backup import Contents, Saved, SavedPlayer, SavedTable, not_empty
from upcard.store.records import FORMAT, Listed, StoreError, StoreUnavailable, check_format, folded
from upcard.store.redis.players import tallies
from upcard.store.redis.script import Argument, Script, paired
from upcard.store.redis.tables import creation
from upcard.store.sqlite.backup import fill_folder, read_folder

_PLAYERS_AT_ONCE = 50
_DELETED_AT_ONCE = 200


async def read_redis(script: Script) -> Contents:
    """Writes nothing, so a replica will do, and older nodes may be running."""
    found = int(await script("stored_format") or 0)
    check_format(found, script.name)
    if not found:
        raise StoreError(f"There is no Upcard data in {script.name}.")
    if await script("is_half_imported"):
        raise StoreError(f"An import into {script.name} is under way, or was cut short.")
    return Contents(found, _tables(script), _players(script))


async def fill_redis(script: Script, items: Iterable[Saved], replace: bool) -> None:
    """Redis cannot undo half an import, so all the items go to a scratch database first."""
    check_format(int(await script("stored_format") or 0), script.name)
    _refuse_if_obstructed(script, await script("obstacle_to_import", int(replace)))
    with tempfile.TemporaryDirectory(prefix="upcard-") as scratch:
        fill_folder(Path(scratch), items, replace=False)
        with read_folder(Path(scratch)) as contents:
            _refuse_if_obstructed(script, await script("begin_import", int(replace), FORMAT))
            try:
                await _clear(script)
                await _load(script, contents)
                await script("end_import")
            except StoreUnavailable as error:
                raise StoreError(
                    f"{error} The import is half done: repeat it with --replace."
                ) from None


async def _tables(script: Script) -> AsyncIterator[SavedTable]:
    async for (id,) in _ids(script, "tables", 1):
        if row := await script("dump_table", id):
            yield _saved_table(*row)


async def _players(script: Script) -> AsyncIterator[SavedPlayer]:
    async for ids in _ids(script, "players", _PLAYERS_AT_ONCE):
        for row in await script("dump_players", encode(ids)):
            yield _saved_player(*row)


async def _ids(script: Script, index: str, at_once: int) -> AsyncIterator[list[str]]:
    """A scan can give an id twice. Duplicates are removed on disk: there can be millions."""
    try:
        with closing(sqlite3.connect("")) as scratch:
            scratch.execute("CREATE TABLE ids (id TEXT PRIMARY KEY) WITHOUT ROWID")
            cursor = None
            while cursor != b"0":
                cursor, scores = await script("scan", index, cursor or 0)
                scratch.executemany("REPLACE INTO ids VALUES (?)", zip(paired(scores)))
            in_order = scratch.execute("SELECT id FROM ids ORDER BY id")
            while rows := in_order.fetchmany(at_once):
                yield [id for (id,) in rows]
    except sqlite3.Error as error:
        raise StoreError(f"Cannot write a temporary file: {error}.") from None


def _refuse_if_obstructed(script: Script, obstacle: bytes | None) -> None:
    if obstacle == b"running":
        raise StoreError(f"A server is running on {script.name}. Stop it first.")
    if obstacle:
        raise not_empty()


async def _clear(script: Script) -> None:
    for operation in ("expire_tables", "expire_players"):
        while await script(operation, inf, _DELETED_AT_ONCE):
            pass


async def _load(script: Script, contents: Contents) -> None:
    async for table in contents.tables:
        await script(*creation(table))
    batch: list[Argument] = []
    async for player in contents.players:
        batch += [encode(player), player.name, folded(player.name)]
        if len(batch) == 3 * _PLAYERS_AT_ONCE:
            await script("load_players", *batch)
            batch = []
    await script("load_players", *batch)


def _saved_player(
    id: bytes, seen_at: bytes, flat: Sequence[bytes], visits: Sequence[bytes], banned: int | None
) -> SavedPlayer:
    fields = paired(flat)
    tokens = [(int(n or 0), field) for field, n in fields.items() if field.startswith("token:")]
    return SavedPlayer(
        id.decode(),
        fields.get("name", b"").decode(),
        float(seen_at),
        [field.removeprefix("token:") for _, field in sorted(tokens)],
        tallies(fields, "own"),
        tallies(fields, "ranked"),
        {
            t: (key.decode(), float(at))
            for t, at in paired(visits).items()
            if (key := fields.get(f"visit:{t}"))
        },
        "member" in fields,
        bool(banned),
        fields.get("recovery", b"").decode() or None,
        fields.get("one-time", b"").decode() or None,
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
    grace: bytes | None,
) -> SavedTable:
    return SavedTable(
        id.decode(),
        sorted((keys or b"").decode().split()),
        int(version or 0),
        state or b"",
        Listed(entry or b"", float(at), public is not None, float(grace or 0)),
        paired(records),
    )
