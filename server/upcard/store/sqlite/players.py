from collections.abc import Iterator, Sequence
from itertools import islice
from sqlite3 import Connection
from typing import Any, Literal

from upcard.store.interface import PlayerStore
from upcard.store.records import (
    MOST_TOKENS,
    RECENT_VISITS,
    SEEN_WITHIN_SECONDS,
    Listed,
    Player,
    Tally,
    Visit,
)
from upcard.store.search_terms import starts_of, terms_of
from upcard.store.sqlite.database import Database

_PLAYER = "id, name, member, banned, recovery_hash, hosted"


class SqlitePlayers(PlayerStore):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, player: Player, token_hash: str, now: float) -> None:
        await self._database.write(lambda db: insert(db, player, [token_hash], now))

    async def find(self, token_hash: str, now: float) -> Player | None:
        rows = await self._database.query(
            f"SELECT {_PLAYER}, seen_at FROM tokens JOIN players ON id = player_id WHERE hash = ?",
            token_hash,
        )
        if not rows:
            return None
        *row, seen_at = rows[0]
        if seen_at < now - SEEN_WITHIN_SECONDS:
            await self.note_seen([row[0]], now)
        return _player(row)

    async def get(self, player_ids: Sequence[str]) -> list[Player]:
        query = f"SELECT {_PLAYER} FROM players WHERE id = ?"
        return await self._database.read(
            lambda db: [_player(row) for id in player_ids for row in db.execute(query, (id,))]
        )

    async def search(self, start: str, offset: int, limit: int) -> list[Player]:
        def matches(db: Connection) -> Iterator[str]:
            seen = set()
            query = "SELECT player_id FROM search_terms WHERE term >= ? AND term < ? ORDER BY term"
            for first in starts_of(start):
                for (id,) in db.execute(query, (first, f"{first}\x80")):
                    if id not in seen:
                        seen.add(id)
                        yield id

        page = await self._database.read(lambda db: [*islice(matches(db), offset, offset + limit)])
        return await self.get(page)

    async def rename(self, player: Player) -> None:
        def rename(db: Connection) -> None:
            statement = "UPDATE players SET name = ? WHERE id = ?"
            if db.execute(statement, (player.name, player.id)).rowcount:
                _index_name(db, player)

        await self._database.write(rename)

    async def mark(self, player_id: str, flag: Literal["member", "hosted"]) -> None:
        await self._database.change(f"UPDATE players SET {flag} = 1 WHERE id = ?", player_id)

    async def ban(self, player_id: str, on: bool) -> None:
        await self._database.change("UPDATE players SET banned = ? WHERE id = ?", on, player_id)

    async def banned(self) -> set[str]:
        return {
            id for (id,) in await self._database.query("SELECT id FROM players WHERE banned = 1")
        }

    async def offer_recovery(self, player_id: str, code_hash: str, until: float | None) -> None:
        if until is None:
            statement = "UPDATE players SET recovery_hash = ? WHERE id = ?"
            await self._database.change(statement, code_hash, player_id)
        else:
            statement = "UPDATE players SET one_time_hash = ?, one_time_until = ? WHERE id = ?"
            await self._database.change(statement, code_hash, until, player_id)

    async def recover(self, code_hash: str, token_hash: str, now: float) -> Player | None:
        def recover(db: Connection) -> Player | None:
            query = f"""SELECT {_PLAYER} FROM players
                        WHERE recovery_hash = ? OR (one_time_hash = ? AND one_time_until > ?)"""
            if (row := db.execute(query, (code_hash, code_hash, now)).fetchone()) is None:
                return None
            db.execute(
                "UPDATE players SET one_time_hash = NULL WHERE one_time_hash = ?", [code_hash]
            )
            _add_token(db, row[0], token_hash)
            return _player(row)

        return await self._database.write(recover)

    async def keep_only(self, player_id: str, token_hash: str) -> None:
        def keep(db: Connection) -> None:
            db.execute(
                "DELETE FROM tokens WHERE player_id = ? AND hash != ?", (player_id, token_hash)
            )
            statement = "UPDATE players SET code_hash = NULL, one_time_hash = NULL WHERE id = ?"
            db.execute(statement, (player_id,))

        await self._database.write(keep)

    async def offer_code(self, player_id: str, code_hash: str, until: float) -> None:
        await self._database.change(
            "UPDATE players SET code_hash = ?, code_until = ? WHERE id = ?",
            code_hash,
            until,
            player_id,
        )

    async def redeem_code(self, code_hash: str, token_hash: str, now: float) -> Player | None:
        def redeem(db: Connection) -> Player | None:
            query = f"SELECT {_PLAYER} FROM players WHERE code_hash = ? AND code_until > ?"
            if (row := db.execute(query, (code_hash, now)).fetchone()) is None:
                return None
            db.execute("UPDATE players SET code_hash = NULL WHERE id = ?", row[:1])
            _add_token(db, row[0], token_hash)
            return _player(row)

        return await self._database.write(redeem)

    async def note_visit(self, player_id: str, table_id: str, key: str, now: float) -> str | None:
        def note(db: Connection) -> str | None:
            query = "SELECT key FROM visits WHERE player_id = ? AND table_id = ?"
            last = db.execute(query, (player_id, table_id)).fetchone()
            add_visit(db, player_id, table_id, key, now)
            return last[0] if last else None

        return await self._database.write(note)

    async def visits(self, player_id: str) -> list[Visit]:
        rows = await self._database.query(
            """SELECT table_id, key, key IN (SELECT key FROM table_keys), entry, listings.at, public
               FROM visits JOIN listings USING (table_id)
               WHERE player_id = ? ORDER BY visits.at DESC LIMIT ?""",
            player_id,
            RECENT_VISITS,
        )
        return [
            Visit(table_id, key, Listed(entry if leads_there else b"", at, bool(public)))
            for table_id, key, leads_there, entry, at, public in rows
        ]

    async def tables_of(self, player_id: str) -> list[str]:
        query = "SELECT table_id FROM visits WHERE player_id = ? ORDER BY at DESC"
        return [id for (id,) in await self._database.query(query, player_id)]

    async def scores(self, player_id: str) -> dict[str, Tally]:
        return await self._database.read(lambda db: read_scores(db, player_id, False))

    async def leaderboard(self, board: str, limit: int) -> list[tuple[Player, Tally]]:
        rows = await self._database.query(
            """SELECT id, name, wins, pushes, losses FROM scores JOIN players ON id = player_id
               WHERE ranked = 1 AND board = ? AND NOT banned
               ORDER BY wins DESC, player_id DESC LIMIT ?""",
            board,
            limit,
        )
        return [(Player(id, name), Tally(*counts)) for id, name, *counts in rows]

    async def progress(self, player_id: str) -> bytes:
        return await self._database.read(lambda db: read_progress(db, player_id))

    async def replace_progress(self, player_id: str, old: bytes, new: bytes) -> bool:
        def replace(db: Connection) -> bool:
            return read_progress(db, player_id) in (old, new) and set_progress(db, player_id, new)

        return await self._database.write(replace)

    async def delete(self, player_id: str) -> None:
        statement = "DELETE FROM players WHERE id = ?"
        await self._database.erase(lambda db: db.execute(statement, (player_id,)).rowcount)

    async def note_seen(self, player_ids: Sequence[str], now: float) -> None:
        statement = "UPDATE players SET seen_at = max(seen_at, ?) WHERE id = ?"
        rows = [(now, id) for id in player_ids]
        await self._database.write(lambda db: db.executemany(statement, rows).rowcount)

    async def unseen(self, since: float, offset: int, limit: int) -> list[str]:
        query = "SELECT id FROM players WHERE seen_at < ? ORDER BY seen_at, id LIMIT ? OFFSET ?"
        return [id for (id,) in await self._database.query(query, since, limit, offset)]


def insert(db: Connection, player: Player, token_hashes: Sequence[str], seen_at: float) -> None:
    db.execute(
        "INSERT INTO players (id, name, seen_at, member, banned, hosted) VALUES (?, ?, ?, ?, ?, ?)",
        (player.id, player.name, seen_at, player.member, player.banned, player.has_hosted),
    )
    _index_name(db, player)
    db.executemany("INSERT INTO tokens VALUES (?, ?)", [(hash, player.id) for hash in token_hashes])


def add_visit(db: Connection, player_id: str, table_id: str, key: str, at: float) -> None:
    db.execute(
        "REPLACE INTO visits SELECT id, ?, ?, ? FROM players WHERE id = ?",
        (table_id, key, at, player_id),
    )


def add_score(db: Connection, player_id: str, ranked: bool, board: str, tally: Tally) -> None:
    db.execute(
        """INSERT INTO scores SELECT id, ?, ?, ?, ?, ? FROM players WHERE id = ?
           ON CONFLICT (player_id, ranked, board) DO UPDATE SET wins = wins + excluded.wins,
               pushes = pushes + excluded.pushes, losses = losses + excluded.losses""",
        (ranked, board, tally.wins, tally.pushes, tally.losses, player_id),
    )


def read_scores(db: Connection, player_id: str, ranked: bool) -> dict[str, Tally]:
    query = "SELECT board, wins, pushes, losses FROM scores WHERE player_id = ? AND ranked = ?"
    return {board: Tally(*counts) for board, *counts in db.execute(query, (player_id, ranked))}


def read_progress(db: Connection, player_id: str) -> bytes:
    query = "SELECT CAST(record AS BLOB) FROM progress WHERE player_id = ?"
    row = db.execute(query, (player_id,)).fetchone()
    return row[0] if row else b""


def set_progress(db: Connection, player_id: str, record: bytes) -> bool:
    statement = "REPLACE INTO progress SELECT id, ? FROM players WHERE id = ?"
    return db.execute(statement, (record, player_id)).rowcount > 0


def _index_name(db: Connection, player: Player) -> None:
    db.execute("DELETE FROM search_terms WHERE player_id = ?", (player.id,))
    rows = [(term, player.id) for term in terms_of(player.name)]
    db.executemany("INSERT OR IGNORE INTO search_terms VALUES (?, ?)", rows)


def _add_token(db: Connection, player_id: str, token_hash: str) -> None:
    db.execute("INSERT INTO tokens VALUES (?, ?)", (token_hash, player_id))
    db.execute(
        """DELETE FROM tokens WHERE rowid IN (SELECT rowid FROM tokens
           WHERE player_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)""",
        (player_id, MOST_TOKENS),
    )


def _player(row: Sequence[Any]) -> Player:
    id, name, *flags = row
    return Player(id, name, *map(bool, flags))
