"""Reading Redis and filling it, in steps that each hold it up only briefly."""

import sqlite3
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path

from msgspec.json import encode
from msgspec.structs import replace

from upcard.store.backup import Contents, Saved, SavedPlayer, SavedTable, new_store_id, not_empty
from upcard.store.late_results import LateResults
from upcard.store.records import FORMAT, NO_KEY, Listed, StoreError, StoreUnavailable, check_format
from upcard.store.redis.players import RedisPlayers, naming, tallies
from upcard.store.redis.risks import check_version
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
    store_id, position = await script("begin_export")
    late = LateResults(int(position or 0))
    tables, players = _tables(script, late), _players(script, late)
    return Contents(found, tables, players, store_id.decode() if store_id else None)


async def fill_redis(
    script: Script, items: Iterable[Saved], keep: Callable[[Contents], Awaitable[object]] | None
) -> None:
    """Redis cannot undo half an import, so all the items go to a scratch database first.

    Data is replaced only if there is a `keep`, which is given it beforehand.
    """
    await check_version(script)
    check_format(int(await script("stored_format") or 0), script.name)
    may_replace = int(keep is not None)
    _refuse_if_obstructed(script, await script("obstacle_to_import", may_replace))
    with tempfile.TemporaryDirectory(prefix="upcard-") as scratch:
        fill_folder(Path(scratch), items, keep_in=None)
        holds_data = await script("obstacle_to_import", 0) == b"data"
        # An import that was cut short has already kept what was there before it.
        if keep and holds_data and not await script("is_half_imported"):
            await keep(await read_redis(script))
        with read_folder(Path(scratch)) as contents:
            obstacle = await script("begin_import", may_replace, FORMAT, new_store_id())
            _refuse_if_obstructed(script, obstacle)
            try:
                while await script("clear_some", _DELETED_AT_ONCE):
                    pass
                await _load(script, contents)
                await script("end_import")
            except StoreUnavailable as error:
                raise StoreError(
                    f"{error} The import is half done: repeat it with --replace."
                ) from None


async def _tables(script: Script, late: LateResults) -> AsyncIterator[SavedTable]:
    async for (id,) in _ids(script, "tables", 1):
        row, position, entries = await script("dump_table", id, late.position)
        late.follow(position, entries)
        if row:
            late.note_table(id)
            yield _saved_table(*row)


async def _players(script: Script, late: LateResults) -> AsyncIterator[SavedPlayer]:
    async for ids in _ids(script, "players", _PLAYERS_AT_ONCE):
        rows, position, entries = await script("dump_players", encode(ids), late.position)
        late.follow(position, entries)
        for has_progress, *row in rows:
            player = late.taken_out_of(_saved_player(*row))
            # In a step of its own, since a batch of them could be megabytes.
            if has_progress:
                player = replace(player, progress=await RedisPlayers(script).progress(player.id))
            yield player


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


async def _load(script: Script, contents: Contents) -> None:
    async for table in contents.tables:
        await script(*creation(table))
    batch: list[Argument] = []
    async for player in contents.players:
        plain = encode(replace(player, progress=b""))
        batch += [plain, *naming(player)[1:], player.one_time_until or "", player.progress]
        if len(batch) == 5 * _PLAYERS_AT_ONCE:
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
            table: (fields.get(f"visit:{table}", b"").decode() or NO_KEY, float(at))
            for table, at in paired(visits).items()
        },
        "member" in fields,
        bool(banned),
        fields.get("recovery", b"").decode() or None,
        fields.get("one-time", b"").decode() or None,
        float(until) if "one-time" in fields and (until := fields.get("one-time-until")) else None,
        "hosted" in fields,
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
