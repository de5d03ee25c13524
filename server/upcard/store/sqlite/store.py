from collections.abc import Sequence
from pathlib import Path
from sqlite3 import Connection

from upcard.store.interface import Store
from upcard.store.records import ALL_GAMES, Claim, Commit, Listed, Player, Result, Tally
from upcard.store.sqlite.database import Database


class SqliteStore(Store):
    """The embedded store, for one server."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._database = Database(folder)

    async def _commit_all(self, commits: Sequence[Commit]) -> Sequence[bool]:
        return await self._database.transaction(lambda db: [_commit(db, one) for one in commits])

    async def create_table(
        self, table_id: str, keys: Sequence[str], state: bytes, listed: Listed | None
    ) -> None:
        def create(db: Connection) -> None:
            db.execute("INSERT INTO tables (id, state) VALUES (?, ?)", (table_id, state))
            db.executemany("INSERT INTO table_keys VALUES (?, ?)", [(k, table_id) for k in keys])
            _list(db, table_id, listed)

        await self._database.transaction(create)

    async def find_table(self, key: str) -> str | None:
        rows = await self._database.execute("SELECT table_id FROM table_keys WHERE key = ?", key)
        return rows[0][0] if rows else None

    async def claim(self, table_id: str) -> Claim | None:
        def claim(db: Connection) -> Claim | None:
            db.execute("UPDATE tables SET epoch = epoch + 1 WHERE id = ?", (table_id,))
            row = db.execute(
                "SELECT epoch, version, CAST(state AS BLOB) FROM tables WHERE id = ?", (table_id,)
            ).fetchone()
            return Claim(*row) if row else None

        return await self._database.transaction(claim)

    async def lobby(self, offset: int, limit: int) -> list[Listed]:
        rows = await self._database.execute(
            "SELECT entry, at FROM lobby ORDER BY at DESC LIMIT ? OFFSET ?", limit, offset
        )
        return [Listed(*row) for row in rows]

    async def create_player(self, player: Player, token_hash: str) -> None:
        def create(db: Connection) -> None:
            db.execute("INSERT INTO players (id, name) VALUES (?, ?)", (player.id, player.name))
            db.execute("INSERT INTO tokens VALUES (?, ?)", (token_hash, player.id))

        await self._database.transaction(create)

    async def find_player(self, token_hash: str) -> Player | None:
        rows = await self._database.execute(
            "SELECT id, name FROM tokens JOIN players ON id = player_id WHERE hash = ?", token_hash
        )
        return Player(*rows[0]) if rows else None

    async def rename_player(self, player: Player) -> None:
        await self._database.execute(
            "UPDATE players SET name = ? WHERE id = ?", player.name, player.id
        )

    async def scores(self, player_id: str) -> dict[str, Tally]:
        rows = await self._database.execute(
            "SELECT board, wins, pushes, losses FROM scores WHERE player_id = ? AND ranked = 0",
            player_id,
        )
        return {board: Tally(*counts) for board, *counts in rows}

    async def leaderboard(self, board: str, limit: int) -> list[tuple[Player, Tally]]:
        rows = await self._database.execute(
            """SELECT id, name, wins, pushes, losses FROM scores JOIN players ON id = player_id
               WHERE ranked = 1 AND board = ? ORDER BY wins DESC, player_id DESC LIMIT ?""",
            board,
            limit,
        )
        return [(Player(id, name), Tally(*counts)) for id, name, *counts in rows]

    async def ping(self) -> None:
        await self._database.execute("PRAGMA user_version")

    async def close(self) -> None:
        self._database.close()


def _commit(db: Connection, commit: Commit) -> bool:
    stored = db.execute(
        "SELECT epoch, version FROM tables WHERE id = ?", (commit.table_id,)
    ).fetchone()
    if stored != (commit.epoch, commit.version - 1):
        return bool(stored == (commit.epoch, commit.version))
    db.execute(
        "UPDATE tables SET version = ?, state = ? WHERE id = ?",
        (commit.version, commit.state, commit.table_id),
    )
    _list(db, commit.table_id, commit.listed)
    for result in commit.results:
        _count(db, result, ranked=False, board=result.board)
        if result.ranked:
            _count(db, result, ranked=True, board=result.board)
            _count(db, result, ranked=True, board=ALL_GAMES)
    return True


def _list(db: Connection, table_id: str, listed: Listed | None) -> None:
    if listed:
        db.execute("REPLACE INTO lobby VALUES (?, ?, ?)", (table_id, listed.entry, listed.at))


def _count(db: Connection, result: Result, ranked: bool, board: str) -> None:
    tally = result.tally
    db.execute(
        """INSERT INTO scores SELECT id, ?, ?, ?, ?, ? FROM players WHERE id = ?
           ON CONFLICT (player_id, ranked, board) DO UPDATE SET wins = wins + excluded.wins,
               pushes = pushes + excluded.pushes, losses = losses + excluded.losses""",
        (ranked, board, tally.wins, tally.pushes, tally.losses, result.player_id),
    )
