"""What the terminal remembers between games: a name, scores, and a token for each server.

It is a file of its own, so a server in the same folder never notices it. SQLite lets two games
add to one score, and a crash spoils nothing.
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


class NotebookError(Exception):
    pass


class Notebook:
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
            raise NotebookError(
                f"Cannot write to the data folder {folder} ({cause}). "
                "Choose another with --data-dir."
            ) from None
        with self._opened() as book:
            (version,) = book.execute("PRAGMA user_version").fetchone()
            if version > _FORMAT:
                raise NotebookError(
                    f"{self._path} was written by a newer Upcard. Upgrade this one."
                )
            if version < _FORMAT:
                book.executescript(_SCHEMA)

    def usual_name(self) -> str | None:
        row = self._row("SELECT value FROM settings WHERE setting = 'name'")
        return str(row[0]) if row else None

    def note_name(self, name: str) -> None:
        self._row("REPLACE INTO settings VALUES ('name', ?)", name)

    def score(self, name: str, board: str) -> Score:
        query = "SELECT wins, pushes, losses FROM scores WHERE name = ? AND board = ?"
        with self._opened() as book:
            return Score(*book.execute(query, (name.casefold(), board)).fetchone() or ())

    def add_scores(self, board: str, scores: dict[str, Score]) -> None:
        with self._opened() as book:
            book.executemany(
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

    def note_token(self, server: str, name: str, token: str) -> None:
        self._row("REPLACE INTO tokens VALUES (?, ?, ?)", server, name.casefold(), token)

    def _row(self, statement: str, *values: str) -> tuple[object, ...]:
        with self._opened() as book:
            return book.execute(statement, values).fetchone() or ()

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=30)) as book, book:
                yield book
        except sqlite3.Error as error:
            raise NotebookError(
                f"Cannot use {self._path} ({error}). Move it away, or choose another --data-dir."
            ) from None
