from pathlib import Path
from sqlite3 import Connection

from upcard.store.backup import Backup, SavedPlayer, SavedTable, not_empty
from upcard.store.interface import Store
from upcard.store.records import FORMAT, Listed, Player
from upcard.store.sqlite import players, tables
from upcard.store.sqlite.alone import Alone
from upcard.store.sqlite.database import Database


class SqliteStore(Store):
    """The embedded store. One server may have it; others open it `beside` that one."""

    def __init__(self, folder: Path, beside: bool = False) -> None:
        self._database = Database(folder, beside)
        self.tables = tables.SqliteTables(self._database)
        self.players = players.SqlitePlayers(self._database)
        self.cluster = Alone()

    async def ping(self) -> None:
        await self._database.execute("PRAGMA user_version")

    async def dump(self) -> Backup:
        return await self._database.transaction(_dump)

    async def load(self, backup: Backup, replace: bool) -> None:
        await self._database.transaction(lambda db: _load(db, backup, replace))

    async def close(self) -> None:
        self._database.close()


def _dump(db: Connection) -> Backup:
    player_rows = db.execute("SELECT id, name, seen_at FROM players ORDER BY id")
    table_rows = db.execute(
        """SELECT id, version, entry, at, public
           FROM tables JOIN listings ON id = table_id ORDER BY id"""
    )
    return Backup(
        FORMAT,
        [_saved_player(db, *row) for row in player_rows],
        [
            _saved_table(db, id, version, Listed(entry, at, bool(public)))
            for id, version, entry, at, public in table_rows
        ],
    )


def _saved_player(db: Connection, id: str, name: str, seen_at: float) -> SavedPlayer:
    hashes = db.execute("SELECT hash FROM tokens WHERE player_id = ?", (id,))
    visits = db.execute("SELECT table_id, key, at FROM visits WHERE player_id = ?", (id,))
    return SavedPlayer(
        id,
        name,
        seen_at,
        sorted(hash for (hash,) in hashes),
        players.read_scores(db, id, ranked=False),
        players.read_scores(db, id, ranked=True),
        {table_id: (key, at) for table_id, key, at in visits},
    )


def _saved_table(db: Connection, id: str, version: int, listed: Listed) -> SavedTable:
    keys = db.execute("SELECT key FROM table_keys WHERE table_id = ?", (id,))
    records = db.execute("SELECT name, data FROM records WHERE table_id = ?", (id,))
    state = tables.state_of(db, id) or b""
    return SavedTable(id, sorted(key for (key,) in keys), version, state, listed, dict(records))


def _load(db: Connection, backup: Backup, replace: bool) -> None:
    for kind in ("players", "tables"):
        if db.execute(f"DELETE FROM {kind}").rowcount and not replace:
            raise not_empty()  # which rolls the deletion back
    for player in backup.players:
        players.insert(db, Player(player.id, player.name), player.token_hashes, player.seen_at)
        for ranked, scores in ((False, player.scores), (True, player.ranked_scores)):
            for board, tally in scores.items():
                players.add_score(db, player.id, ranked, board, tally)
        for table_id, (key, at) in player.visits.items():
            players.add_visit(db, player.id, table_id, key, at)
    for table in backup.tables:
        tables.insert(db, table.id, table.keys, table.version, table.state, table.listed)
        tables.write_records(db, table.id, table.records)
