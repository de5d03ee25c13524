"""Reading a database without changing it, and putting a new one in its place."""

import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from upcard.store.backup import Contents, Repeated, Saved, SavedPlayer, SavedTable, not_empty
from upcard.store.folder import no_data, prepare_folder
from upcard.store.late_results import LateResults
from upcard.store.records import ONE_TIME_CODE_SECONDS, Listed, Player, StoreError
from upcard.store.sqlite import files, players, tables

T = TypeVar("T")

# What an older format lacks, made up for the time of reading.
_ADDED_IN_FORMAT = {
    2: "CREATE TEMP TABLE amendments (table_id, data)",
    5: "CREATE TEMP TABLE settings (name, value)",
    6: "CREATE TEMP TABLE journal (position, entry)",
    7: "CREATE TEMP TABLE progress (player_id, record)",
}


@contextmanager
def read_folder(folder: Path) -> Iterator[Contents]:
    """Read the database in its stored format, without migrating. A server may be using it."""
    with _translating_errors(folder), closing(_open_to_read(folder)) as db:
        found = files.format_of(db, folder / files.DATABASE)
        if found == 0:
            raise no_data(folder)
        for since, stand_in in _ADDED_IN_FORMAT.items():
            if found < since:
                db.execute(stand_in)
        db.execute("PRAGMA query_only = ON")
        store_id = db.execute("SELECT value FROM settings WHERE name = 'store-id'").fetchone()
        late = LateResults(_journal_position(db))
        tables, players = _each(db, "tables", _table, late), _each(db, "players", _player, late)
        yield Contents(found, tables, players, store_id[0] if store_id else None)


def fill_folder(folder: Path, items: Iterable[Saved], keep_in: Path | None) -> None:
    """The old database stays until the new one is whole, and then moves to `keep_in`."""
    with _translating_errors(folder), _made_unless_it_fails(folder), closing(files.lock(folder)):
        holds_data = _holds_data(folder, damage_counts=keep_in is not None)
        if holds_data and not keep_in:
            raise not_empty()
        with files.draft(folder, keep_in if holds_data else None) as draft:
            files.migrate(draft, found=0)
            draft.execute("BEGIN")
            for item in items:
                _insert(draft, item)
            files.find_lost_visits(draft)
            draft.execute("COMMIT")


@contextmanager
def _translating_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(files.explain(error, folder / files.DATABASE)) from None


def _open_to_read(folder: Path) -> Connection:
    if not (folder / files.DATABASE).exists():
        raise no_data(folder)
    # On closing, `rw` would move a dead server's log into the database, and `ro` would leave an
    # empty log behind where there was none.
    mode = "ro" if (folder / files.LOG).exists() else "rw"
    address = f"{(folder / files.DATABASE).absolute().as_uri()}?mode={mode}"
    return sqlite3.connect(address, uri=True, isolation_level=None)


async def _each(
    db: Connection, kind: str, read: Callable[[Connection, str, LateResults], T], late: LateResults
) -> AsyncIterator[T]:
    """A transaction for each item: one that stayed open would grow the server's log."""
    id = ""
    while True:
        with db:
            db.execute("BEGIN")
            (id,) = db.execute(f"SELECT min(id) FROM {kind} WHERE id > ?", (id,)).fetchone()
            if id is None:
                return
            query = "SELECT entry FROM journal WHERE position > ? ORDER BY position"
            entries = [entry for (entry,) in db.execute(query, (late.position,))]
            late.follow(_journal_position(db), entries)
            item = read(db, id, late)
        yield item


def _journal_position(db: Connection) -> int:
    return db.execute("SELECT max(position) FROM journal").fetchone()[0] or 0


def _player(db: Connection, id: str, late: LateResults) -> SavedPlayer:
    # By name, since an older format lacks some of the columns.
    found = db.execute("SELECT * FROM players WHERE id = ?", (id,))
    row = dict(zip([name for name, *_ in found.description], found.fetchone(), strict=True))
    # The index gives the oldest first. An older format has no rowid to order by.
    hashes = db.execute(
        "SELECT hash FROM tokens INDEXED BY tokens_by_player WHERE player_id = ?", (id,)
    )
    visits = db.execute("SELECT table_id, key, at FROM visits WHERE player_id = ?", (id,))
    player = SavedPlayer(
        id,
        row["name"],
        row["seen_at"],
        [hash for (hash,) in hashes],
        players.read_scores(db, id, ranked=False),
        players.read_scores(db, id, ranked=True),
        {table_id: (key, at) for table_id, key, at in visits},
        bool(row.get("member")),
        bool(row.get("banned")),
        row.get("recovery_hash"),
        row.get("one_time_hash"),
        row.get("one_time_hash") and row.get("one_time_until"),
        bool(row.get("hosted")),
        players.read_progress(db, id),
    )
    return late.taken_out_of(player)


def _table(db: Connection, id: str, late: LateResults) -> SavedTable:
    late.note_table(id)
    version, entry, at, public = db.execute(
        """SELECT version, CAST(entry AS BLOB), at, public
           FROM tables LEFT JOIN listings ON id = table_id WHERE id = ?""",
        (id,),
    ).fetchone()
    keys = db.execute("SELECT key FROM table_keys WHERE table_id = ?", (id,))
    records = db.execute("SELECT name, CAST(data AS BLOB) FROM records WHERE table_id = ?", (id,))
    return SavedTable(
        id,
        sorted(key for (key,) in keys),
        version,
        tables.state_of(db, id) or b"",
        Listed(entry or b"", at or 0.0, bool(public)),
        dict(records),
    )


@contextmanager
def _made_unless_it_fails(folder: Path) -> Iterator[None]:
    is_new = not folder.exists()
    prepare_folder(folder)
    try:
        yield
    except BaseException:
        if is_new and not (folder / files.DATABASE).exists():
            with suppress(OSError):
                (folder / files.LOCK).unlink(missing_ok=True)
                folder.rmdir()
        raise


def _holds_data(folder: Path, damage_counts: bool) -> bool:
    if not (folder / files.DATABASE).exists():
        return False
    try:
        with closing(_open_to_read(folder)) as db:
            if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
                return False
            query = "SELECT 1 FROM players UNION ALL SELECT 1 FROM tables"
            return bool(db.execute(query).fetchone())
    except sqlite3.Error:
        if damage_counts:
            return True
        raise


def _insert(db: Connection, item: Saved) -> None:
    try:
        if isinstance(item, SavedTable):
            tables.insert(db, item.id, item.keys, item.version, item.state, item.listed)
            tables.write_records(db, item.id, item.records)
        else:
            _insert_player(db, item)
    except sqlite3.IntegrityError:
        kind, secret = ("table", "key") if isinstance(item, SavedTable) else ("player", "token")
        raise Repeated(f"the {kind} {item.id}, or a {secret} of it, is there twice") from None


def _insert_player(db: Connection, player: SavedPlayer) -> None:
    account = Player(
        player.id, player.name, player.member, player.banned, has_hosted=player.has_hosted
    )
    players.insert(db, account, player.token_hashes, player.seen_at)
    # Before format 6, a one-time code had no end.
    until = player.one_time_until or time.time() + ONE_TIME_CODE_SECONDS
    db.execute(
        "UPDATE players SET recovery_hash = ?, one_time_hash = ?, one_time_until = ? WHERE id = ?",
        (player.recovery_hash, player.one_time_hash, until, player.id),
    )
    for ranked, scores in ((False, player.scores), (True, player.ranked_scores)):
        for board, tally in scores.items():
            players.add_score(db, player.id, ranked, board, tally)
    for table_id, (key, at) in player.visits.items():
        players.add_visit(db, player.id, table_id, key, at)
    if player.progress:
        players.set_progress(db, player.id, player.progress)
