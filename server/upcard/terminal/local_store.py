"""What the terminal remembers between games: a name, scores, and a token for each server.

It is separate from the server's database, so both can use one folder. SQLite lets two games add
to one score at once, and survives a crash.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from upcard.protocol.views import Score

FILE_NAME = "terminal.sqlite3"
_FORMAT = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS settings (setting TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS scores (
    name TEXT, board TEXT, wins INTEGER, pushes INTEGER, losses INTEGER, PRIMARY KEY (name, board)
);
CREATE TABLE IF NOT EXISTS tokens (server TEXT, name TEXT, token TEXT, PRIMARY KEY (server, name));
PRAGMA user_version = {_FORMAT};
COMMIT;
"""


class LocalStoreError(Exception):
    pass


class LocalStore:
    """Names match in any letter case."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # SQLite gives its journal the same mode.
            self._path.touch(0o600)
            self._path.chmod(0o600)
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise LocalStoreError(
                f"Cannot write to the data folder {folder} ({cause}). "
                "Choose another with --data-dir."
            ) from None
        with self._opened() as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > _FORMAT:
                raise LocalStoreError(
                    f"{self._path} was written by a newer Upcard. Upgrade this one."
                )
            if version < _FORMAT:
                database.executescript(_SCHEMA)

    def usual_name(self) -> str | None:
        row = self._row("SELECT value FROM settings WHERE setting = 'name'")
        return str(row[0]) if row else None

    def save_name(self, name: str) -> None:
        self._row("REPLACE INTO settings VALUES ('name', ?)", name)

    def score(self, name: str, board: str) -> Score:
        query = "SELECT wins, pushes, losses FROM scores WHERE name = ? AND board = ?"
        with self._opened() as database:
            return Score(*database.execute(query, (name.casefold(), board)).fetchone() or ())

    def add_scores(self, board: str, scores: dict[str, Score]) -> None:
        with self._opened() as database:
            database.executemany(
                "INSERT INTO scores VALUES (?, ?, ?, ?, ?) ON CONFLICT (name, board) DO UPDATE SET "
                "wins = wins + excluded.wins, pushes = pushes + excluded.pushes, "
                "losses = losses + excluded.losses",
                [
                    (name.casefold(), board, s.wins, s.pushes, s.losses)
                    for name, s in scores.items()
                ],
            )

    def token(self, server: str, name: str) -> str | None:
        query = "SELECT token FROM tokens WHERE server = ? AND name = ?"
        row = self._row(query, server, name.casefold())
        return str(row[0]) if row else None

    def save_token(self, server: str, name: str, token: str) -> None:
        self._row("REPLACE INTO tokens VALUES (?, ?, ?)", server, name.casefold(), token)

    def _row(self, statement: str, *values: str) -> tuple[object, ...]:
        with self._opened() as database:
            return database.execute(statement, values).fetchone() or ()

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=30)) as database, database:
                yield database
        except sqlite3.Error as error:
            raise LocalStoreError(
                f"Cannot use {self._path} ({error}). Move it away, or choose another --data-dir."
            ) from None
