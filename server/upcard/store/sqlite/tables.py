from collections.abc import Mapping, Sequence
from sqlite3 import Connection

from msgspec.json import encode

from upcard.store.interface import TableStore
from upcard.store.late_results import JOURNAL_LENGTH
from upcard.store.records import ALL_GAMES, OLD_CODE_SECONDS, Claim, Commit, Invitation, Listed
from upcard.store.sqlite.database import Database
from upcard.store.sqlite.players import add_score


class SqliteTables(TableStore):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database

    async def _commit_all(self, commits: Sequence[Commit]) -> Sequence[bool]:
        return await self._database.write(lambda db: [_commit(db, one) for one in commits])

    async def create(
        self, table_id: str, keys: Sequence[str], state: bytes, listed: Listed
    ) -> None:
        await self._database.write(lambda db: insert(db, table_id, keys, 0, state, listed))

    async def find(self, key: str) -> str | None:
        rows = await self._database.query("SELECT table_id FROM table_keys WHERE key = ?", key)
        return rows[0][0] if rows else None

    async def claim(self, table_id: str, node_id: str) -> Claim | None:
        def claim(db: Connection) -> Claim | None:
            db.execute("UPDATE tables SET epoch = epoch + 1 WHERE id = ?", (table_id,))
            query = "SELECT epoch, version FROM tables WHERE id = ?"
            row = db.execute(query, (table_id,)).fetchone()
            return Claim(row[0], row[1], state_of(db, table_id) or b"") if row else None

        return await self._database.write(claim)

    async def release(self, table_id: str, epoch: int) -> None:
        """Nothing to do, since no other node can claim the table."""

    async def peek(self, table_id: str) -> bytes | None:
        return await self._database.read(lambda db: state_of(db, table_id))

    async def records(self, table_id: str, names: Sequence[str]) -> list[bytes | None]:
        def read(db: Connection) -> list[bytes | None]:
            query = "SELECT data FROM records WHERE table_id = ? AND name = ?"
            rows = (db.execute(query, (table_id, name)).fetchone() for name in names)
            return [row[0] if row else None for row in rows]

        return await self._database.read(read)

    async def lobby(self, offset: int, limit: int, since: float) -> list[Listed]:
        rows = await self._database.query(
            """SELECT entry, at FROM listings WHERE public = 1 AND at >= ?
               ORDER BY at DESC LIMIT ? OFFSET ?""",
            since,
            limit,
            offset,
        )
        return [Listed(entry, at, public=True) for entry, at in rows]

    async def every_table(self, offset: int, limit: int) -> dict[str, Listed]:
        query = "SELECT table_id, entry, at, public FROM listings ORDER BY at DESC LIMIT ? OFFSET ?"
        rows = await self._database.query(query, limit, offset)
        return {id: Listed(entry, at, bool(public)) for id, entry, at, public in rows}

    async def unused(self, since: float, offset: int, limit: int) -> list[str]:
        query = "SELECT table_id FROM listings WHERE at < ? ORDER BY at, rowid LIMIT ? OFFSET ?"
        return [id for (id,) in await self._database.query(query, since, limit, offset)]

    async def delete_if_unused(self, table_id: str, since: float) -> bool:
        def delete(db: Connection) -> bool:
            query = "SELECT 1 FROM listings WHERE table_id = ? AND at < ?"
            if is_unused := bool(db.execute(query, (table_id, since)).fetchone()):
                db.execute("DELETE FROM tables WHERE id = ?", (table_id,))
                db.execute("DELETE FROM visits WHERE table_id = ?", (table_id,))
            return is_unused

        return await self._database.write(delete)

    async def offer_code(self, candidate: str, invitation: Invitation, now: float) -> str | None:
        def offer(db: Connection) -> str | None:
            key, until = invitation.key, invitation.until
            db.execute("DELETE FROM join_codes WHERE until < ?", (now - OLD_CODE_SECONDS,))
            query = "SELECT code FROM join_codes WHERE key = ? AND until > ?"
            if live := db.execute(query, (key, now)).fetchone():
                db.execute("UPDATE join_codes SET until = ? WHERE code = ?", (until, live[0]))
                return str(live[0])
            insert = "INSERT OR IGNORE INTO join_codes VALUES (?, ?, ?)"
            return candidate if db.execute(insert, (candidate, key, until)).rowcount else None

        return await self._database.write(offer)

    async def find_code(self, code: str) -> Invitation | None:
        rows = await self._database.query("SELECT key, until FROM join_codes WHERE code = ?", code)
        return Invitation(*rows[0]) if rows else None


def insert(
    db: Connection, table_id: str, keys: Sequence[str], version: int, state: bytes, listed: Listed
) -> None:
    db.execute("INSERT INTO tables VALUES (?, 0, ?, ?)", (table_id, version, state))
    _set_keys(db, table_id, keys)
    _list(db, table_id, listed)


def state_of(db: Connection, table_id: str) -> bytes | None:
    row = db.execute("SELECT CAST(state AS BLOB) FROM tables WHERE id = ?", (table_id,)).fetchone()
    if row is None:
        return None
    query = "SELECT CAST(data AS BLOB) FROM amendments WHERE table_id = ? ORDER BY rowid"
    return b"".join([row[0], *(data for (data,) in db.execute(query, (table_id,)))])


def write_records(db: Connection, table_id: str, records: Mapping[str, bytes]) -> None:
    for name, data in records.items():
        if data:
            db.execute("REPLACE INTO records VALUES (?, ?, ?)", (table_id, name, data))
        else:
            db.execute("DELETE FROM records WHERE table_id = ? AND name = ?", (table_id, name))


def _commit(db: Connection, commit: Commit) -> bool:
    table_id = commit.table_id
    stored = db.execute("SELECT epoch, version FROM tables WHERE id = ?", (table_id,)).fetchone()
    if stored != (commit.epoch, commit.version - 1):
        return bool(stored == (commit.epoch, commit.version))
    if commit.amends:
        db.execute("UPDATE tables SET version = ? WHERE id = ?", (commit.version, table_id))
        db.execute("INSERT INTO amendments VALUES (?, ?)", (table_id, commit.state))
    else:
        db.execute(
            "UPDATE tables SET version = ?, state = ? WHERE id = ?",
            (commit.version, commit.state, table_id),
        )
        db.execute("DELETE FROM amendments WHERE table_id = ?", (table_id,))
    write_records(db, table_id, commit.records)
    if commit.listed:
        _list(db, table_id, commit.listed)
    if rekey := commit.rekey:
        _set_keys(db, table_id, rekey.keys)
        db.executemany(
            "UPDATE visits SET key = ? WHERE player_id = ? AND table_id = ?",
            [(rekey.keys[0], player_id, table_id) for player_id in rekey.player_ids],
        )
    for result in commit.results:
        add_score(db, result.player_id, False, result.board, result.tally)
        for board in (result.board, ALL_GAMES) if result.ranked else ():
            add_score(db, result.player_id, True, board, result.tally)
    if commit.results:
        db.execute("INSERT INTO journal VALUES (NULL, ?)", (encode((table_id, commit.results)),))
        db.execute(f"DELETE FROM journal WHERE position <= last_insert_rowid() - {JOURNAL_LENGTH}")
    return True


def _set_keys(db: Connection, table_id: str, keys: Sequence[str]) -> None:
    db.execute("DELETE FROM table_keys WHERE table_id = ?", (table_id,))
    db.executemany("INSERT INTO table_keys VALUES (?, ?)", [(key, table_id) for key in keys])


def _list(db: Connection, table_id: str, listed: Listed) -> None:
    db.execute(
        """INSERT INTO listings (table_id, entry, at, public) VALUES (?, ?, ?, ?)
           ON CONFLICT (table_id) DO UPDATE
           SET entry = excluded.entry, at = max(at, excluded.at), public = excluded.public""",
        (table_id, listed.entry, listed.at, listed.public),
    )
