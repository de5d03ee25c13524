"""A server's open database: durable writes, and recovery after a fault. Every call blocks."""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TypeVar

from upcard.store.folder import Identity, folder_gone, identity
from upcard.store.records import StoreUnavailable
from upcard.store.sqlite import files

T = TypeVar("T")

LOCK_WAIT_SECONDS = 2.0
LOG_BYTES = 8 << 20
# Reading every page of a larger database would hold up the restart after a crash.
CHECKED_BYTES = 100 << 20
# The trial write's size. With room for only one commit, the store would fail again at once.
_HEADROOM_BYTES = 256 << 10
_SETTINGS = (
    "journal_mode = WAL",
    # NORMAL can lose the last commits to a power cut.
    "synchronous = FULL",
    # On macOS a plain fsync stops at the drive's cache.
    "fullfsync = ON",
    f"journal_size_limit = {LOG_BYTES}",
    "secure_delete = ON",
    "foreign_keys = ON",
)


class Connection:
    def __init__(self, folder: Path) -> None:
        self.path = folder / files.DATABASE
        self._folder = folder
        self._opened = ExitStack()
        # By name, the files that we have open. Empty while the database is closed.
        self._identities: dict[str, Identity | None] = {}
        # The file's `_stamp` when it was last found damaged.
        self._damaged_stamp: object = None
        self._log_holds_secrets = False
        self._why_closed = f"{self.path} is missing."
        self._open()

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._transaction("BEGIN", work)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        # IMMEDIATE waits for another program's lock. A plain BEGIN would fail at its first write.
        result = self._transaction("BEGIN IMMEDIATE", work)
        if self._moved():
            raise folder_gone(self._folder)
        return result

    def erase(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Write, and leave no old page behind in the log."""
        result = self.write(work)
        self._empty_log()
        return result

    def check_health(self) -> int:
        """Notice a lock or a deleted file before a player does. Returns the log's size."""
        self.write(lambda db: None)
        if self._log_holds_secrets:
            self._empty_log()
        return self._log.stat().st_size

    def recover(self) -> None:
        """Returns only if writes work again."""
        if not self._folder.is_dir():
            raise folder_gone(self._folder)
        if self._moved():
            self._release_files()
        if self._identities:
            self._try_a_write()
        # A trial write could miss the damaged page, so try again only once the file has changed.
        elif not self.path.exists() or self._stamp() == self._damaged_stamp:
            raise StoreUnavailable(self._why_closed)
        else:
            self._open()

    def close(self) -> None:
        self._opened.close()
        self._identities = {}

    def _open(self) -> None:
        try:
            self._lock_and_connect()
        except BaseException as error:
            self._close_because(error)
            raise

    def _lock_and_connect(self) -> None:
        self._opened.enter_context(closing(files.lock(self._folder)))
        if not self.path.exists():
            self.path.touch(mode=0o600)
        db = sqlite3.connect(
            self.path, LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._db = self._opened.enter_context(closing(db))
        found = files.format_of(db, self.path)
        if self._damaged_stamp or self.path.stat().st_size <= CHECKED_BYTES:
            _check_pages(db)
        for setting in _SETTINGS:
            db.execute(f"PRAGMA {setting}")
        files.migrate(db, found)
        self._try_a_write()
        # The last server may have died before it emptied the log.
        self._log_holds_secrets = True
        # If the database is a link, its log is beside the file itself.
        self._log = Path(f"{self.path.resolve()}-wal")
        names = files.DATABASE, files.LOG, files.LOCK
        self._identities = {name: identity(self._folder / name) for name in names}

    def _transaction(self, begin: str, work: Callable[[sqlite3.Connection], T]) -> T:
        if not self._identities:
            raise StoreUnavailable(self._why_closed)
        try:
            with self._db as db:
                db.execute(begin)
                return work(db)
        except sqlite3.Error as error:
            # Writing on could spread the damage, and whoever mends the file needs it closed.
            if files.is_damage(error):
                self._close_because(error)
            raise

    def _close_because(self, error: BaseException) -> None:
        self.close()
        if isinstance(error, sqlite3.Error) and files.is_damage(error):
            self._why_closed = files.explain(error, self.path)
            self._damaged_stamp = self._stamp()

    def _stamp(self) -> object:
        found = self.path.stat()
        return found.st_ino, found.st_size, found.st_mtime_ns

    def _try_a_write(self) -> None:
        with self._db as db:
            db.execute("BEGIN IMMEDIATE")
            db.execute(f"CREATE TABLE probe AS SELECT zeroblob({_HEADROOM_BYTES})")
            db.execute("DROP TABLE probe")

    def _empty_log(self) -> None:
        """Truncate the log. If another program's read prevents that, do not wait: try later."""
        self._db.execute("PRAGMA busy_timeout = 0")
        try:
            (blocked, *_) = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            self._log_holds_secrets = bool(blocked)
        except sqlite3.OperationalError:
            self._log_holds_secrets = True
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000:.0f}")

    def _moved(self) -> set[str]:
        known = self._identities.items()
        return {name for name, was in known if identity(self._folder / name) != was}

    def _release_files(self) -> None:
        """Close files that were moved. If the folder has no new database, copy ours into it."""
        moved = self._moved()
        with ExitStack() as held:
            if files.LOCK in moved:
                held.enter_context(closing(files.lock(self._folder)))
            if files.DATABASE in moved and self.path.exists():
                if files.LOG not in moved:
                    files.drop_log(self._folder)
            elif moved != {files.LOCK}:
                with files.draft(self._folder) as draft:
                    self._db.backup(draft)
            self.close()


def _check_pages(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        error = sqlite3.DatabaseError("it fails PRAGMA quick_check")
        error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise error
