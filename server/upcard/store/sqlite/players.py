import sys
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any

from upcard.store.interface import PlayerStore
from upcard.store.records import (
    MOST_TOKENS,
    MOST_VISITS,
    SEEN_WITHIN_SECONDS,
    Listed,
    Player,
    Tally,
    Visit,
    folded,
)
from upcard.store.sqlite.database import Database

_PLAYER = "id, name, member, banned, recovery_hash"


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
            await self._database.change("UPDATE players SET seen_at = ? WHERE id = ?", now, row[0])
        return _player(row)

    async def get(self, player_ids: Sequence[str]) -> list[Player]:
        query = f"SELECT {_PLAYER} FROM players WHERE id = ?"
        return await self._database.read(
            lambda db: [_player(row) for id in player_ids for row in db.execute(query, (id,))]
        )

    async def search(self, start: str, offset: int, limit: int) -> list[Player]:
        query = f"""SELECT {_PLAYER} FROM players WHERE folded_name BETWEEN ? AND ?
                    ORDER BY folded_name, id LIMIT ? OFFSET ?"""
        first = folded(start)
        rows = await self._database.query(query, first, first + chr(sys.maxunicode), limit, offset)
        return list(map(_player, rows))

    async def rename(self, player: Player) -> None:
        statement = "UPDATE players SET name = ?, folded_name = ? WHERE id = ?"
        await self._database.change(statement, player.name, folded(player.name), player.id)

    async def make_member(self, player_id: str) -> None:
        await self._database.change("UPDATE players SET member = 1 WHERE id = ?", player_id)

    async def ban(self, player_id: str, on: bool) -> None:
        await self._database.change("UPDATE players SET banned = ? WHERE id = ?", on, player_id)

    async def banned(self) -> set[str]:
        return {
            id for (id,) in await self._database.query("SELECT id FROM players WHERE banned = 1")
        }

    async def offer_recovery(self, player_id: str, code_hash: str, once: bool) -> None:
        statement = f"UPDATE players SET {'one_time' if once else 'recovery'}_hash = ? WHERE id = ?"
        await self._database.change(statement, code_hash, player_id)

    async def recover(self, code_hash: str, token_hash: str) -> Player | None:
        def recover(db: Connection) -> Player | None:
            query = f"SELECT {_PLAYER} FROM players WHERE recovery_hash = ? OR one_time_hash = ?"
            if (row := db.execute(query, (code_hash, code_hash)).fetchone()) is None:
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
               WHERE player_id = ? ORDER BY visits.at DESC""",
            player_id,
        )
        return [
            Visit(table_id, key, Listed(entry if leads_there else b"", at, bool(public)))
            for table_id, key, leads_there, entry, at, public in rows
        ]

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

    async def delete(self, player_id: str) -> None:
        statement = "DELETE FROM players WHERE id = ?"
        await self._database.erase(lambda db: db.execute(statement, (player_id,)).rowcount)

    async def expire(self, unseen_since: float, limit: int) -> int:
        statement = """DELETE FROM players
                       WHERE id IN (SELECT id FROM players WHERE seen_at <= ? LIMIT ?)"""
        return await self._database.change(statement, unseen_since, limit)


def insert(db: Connection, player: Player, token_hashes: Sequence[str], seen_at: float) -> None:
    db.execute(
        """INSERT INTO players (id, name, folded_name, seen_at, member, banned)
           VALUES (?, ?, ?, ?, ?, ?)""",
        (player.id, player.name, folded(player.name), seen_at, player.member, player.banned),
    )
    db.executemany("INSERT INTO tokens VALUES (?, ?)", [(hash, player.id) for hash in token_hashes])


def add_visit(db: Connection, player_id: str, table_id: str, key: str, at: float) -> None:
    db.execute(
        "REPLACE INTO visits SELECT id, ?, ?, ? FROM players WHERE id = ?",
        (table_id, key, at, player_id),
    )
    db.execute(
        """DELETE FROM visits WHERE player_id = :id AND table_id NOT IN
           (SELECT table_id FROM visits WHERE player_id = :id ORDER BY at DESC LIMIT :most)""",
        {"id": player_id, "most": MOST_VISITS},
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
