"""One SQLite file, used from one thread so that the event loop never waits for the disk."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, TypeVar

from upcard.store.folder import folder_in_use, prepare_folder
from upcard.store.records import FORMAT, StoreError, StoreUnavailable, check_format

T = TypeVar("T")


class Database:
    def __init__(self, folder: Path, beside: bool) -> None:
        path = folder / "upcard.sqlite3"
        if beside and not path.exists():
            raise StoreError(f"There is no Upcard data in {folder}. Name it with --data-dir.")
        prepare_folder(folder)
        with ExitStack() as opened:
            try:
                if not beside:
                    opened.enter_context(closing(_lock(folder)))
                    path.touch(mode=0o600)
                self._connection = opened.enter_context(
                    closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False))
                )
                _prepare(self._connection, path)
            except (sqlite3.Error, OSError) as error:
                raise StoreError(f"Cannot open {path}: {error}.") from None
            self._thread = opened.enter_context(ThreadPoolExecutor(1, "sqlite"))
            self._opened = opened.pop_all()

    async def transaction(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def run() -> T:
            with self._connection as connection:
                connection.execute("BEGIN")
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except sqlite3.DatabaseError as error:
            raise StoreUnavailable(f"SQLite failed: {error}.") from error

    async def execute(self, statement: str, *values: object) -> list[Any]:
        return await self.transaction(lambda db: db.execute(statement, values).fetchall())

    def close(self) -> None:
        self._opened.close()


def _lock(folder: Path) -> sqlite3.Connection:
    """An open transaction on a spare file: a lock on any system, which dies with the process."""
    lock = sqlite3.connect(folder / "server.lock", timeout=0, isolation_level=None)
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        lock.close()
        raise folder_in_use(folder) from None
    return lock


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    (found,) = connection.execute("PRAGMA user_version").fetchone()
    check_format(found, str(path))
    # FULL, because WAL with NORMAL can lose the last commits to a power cut.
    for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {setting}")
    for format in range(found + 1, FORMAT + 1):
        step = (Path(__file__).parent / "schema" / f"{format}.sql").read_text()
        connection.executescript(f"BEGIN; {step} PRAGMA user_version = {format}; COMMIT;")
