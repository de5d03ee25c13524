from pathlib import Path

from upcard.store.interface import Store
from upcard.store.sqlite.cluster import SqliteCluster
from upcard.store.sqlite.database import Database
from upcard.store.sqlite.players import SqlitePlayers
from upcard.store.sqlite.tables import SqliteTables


class SqliteStore(Store):
    """The embedded store, for one server."""

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder)
        self.tables = SqliteTables(self._database)
        self.players = SqlitePlayers(self._database)
        self.cluster = SqliteCluster(self._database)

    async def ping(self) -> None:
        await self._database.write(lambda db: None)

    async def close(self) -> None:
        self._database.close()
