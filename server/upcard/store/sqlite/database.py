"""One SQLite file, used from one thread so that the event loop never waits for the disk.

After a fault every call is refused at once, until `recover` has seen a write succeed.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from upcard.store.folder import prepare_folder
from upcard.store.log_limit import warn_seldom
from upcard.store.records import StoreError, StoreUnavailable
from upcard.store.sqlite import files
from upcard.store.sqlite.connection import LOG_BYTES, Connection

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

RETRY_SECONDS = 1.0
BEAT_SECONDS = 0.5
# The disk is stuck after this many beats with no job done. Elapsed time would also count a
# freeze of this process, which is not the disk's fault.
_STUCK_BEATS = 8


class Database:
    def __init__(self, folder: Path) -> None:
        prepare_folder(folder)
        try:
            self._connection = Connection(folder)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(files.explain(error, folder / files.DATABASE)) from None
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._jobs_done = 0
        self._waiting: set[asyncio.Timeout] = set()
        self._fault = ""
        self._faulty = asyncio.Event()
        self._retry_at = 0.0

    @property
    def works(self) -> bool:
        return not self._faulty.is_set()

    async def read(self, work: Work[T]) -> T:
        return await self._run(partial(self._connection.read, work))

    async def write(self, work: Work[T]) -> T:
        return await self._run(partial(self._connection.write, work))

    async def erase(self, work: Work[T]) -> T:
        """A write after which no file holds what was deleted or overwritten."""
        return await self._run(partial(self._connection.erase, work))

    async def query(self, statement: str, *values: object) -> list[Any]:
        return await self.read(lambda db: db.execute(statement, values).fetchall())

    async def change(self, statement: str, *values: object) -> int:
        """Gives the number of rows changed."""
        return await self.write(lambda db: db.execute(statement, values).rowcount)

    async def watch(self) -> NoReturn:
        """Raises as soon as there is a fault."""
        while self.works:
            with suppress(TimeoutError, StoreUnavailable):
                await self._check_health()
                async with asyncio.timeout(BEAT_SECONDS):
                    await self._faulty.wait()
        raise StoreUnavailable(self._fault)

    async def recover(self) -> None:
        if not self.works and time.monotonic() >= self._retry_at:
            try:
                await self._in_thread(self._connection.recover)
            except (StoreError, sqlite3.Error, OSError) as error:
                self._fail(self._explain(error))
            else:
                self._faulty.clear()
        if not self.works:
            raise StoreUnavailable(self._fault)

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()

    async def _check_health(self) -> None:
        looking = asyncio.create_task(self._run(self._connection.check_health))
        try:
            still = 0
            while not looking.done():
                before = self._jobs_done
                await asyncio.wait([looking], timeout=BEAT_SECONDS)
                still = still + 1 if self._jobs_done == before else 0
                if still == _STUCK_BEATS:
                    self._fail(f"Cannot use {self._connection.path}: the disk does not answer.")
        finally:
            looking.cancel()
        if looking.result() > 8 * LOG_BYTES:
            warn_seldom(
                f"The write-ahead log of {self._connection.path} has outgrown its bound: "
                "another program is keeping a read open."
            )

    async def _run(self, job: Callable[[], T]) -> T:
        if not self.works:
            raise StoreUnavailable(self._fault)
        try:
            # No time limit: a fault ends the wait, and takes the job out of the queue.
            async with asyncio.timeout(None) as wait:
                self._waiting.add(wait)
                try:
                    return await self._in_thread(job)
                finally:
                    self._waiting.discard(wait)
        except (StoreUnavailable, sqlite3.Error, OSError) as error:
            if not self.works:
                raise StoreUnavailable(self._fault) from None
            cause = self._explain(error)
            if isinstance(error, StoreUnavailable) or files.is_outage(error):
                self._fail(cause)
            else:
                warn_seldom(cause)
            raise StoreUnavailable(cause) from error

    def _in_thread(self, job: Callable[[], T]) -> asyncio.Future[T]:
        def counted() -> T:
            try:
                return job()
            finally:
                self._jobs_done += 1

        return asyncio.get_running_loop().run_in_executor(self._thread, counted)

    def _fail(self, cause: str) -> None:
        self._fault, self._retry_at = cause, time.monotonic() + RETRY_SECONDS
        self._faulty.set()
        while self._waiting:
            self._waiting.pop().reschedule(0)

    def _explain(self, error: Exception) -> str:
        if isinstance(error, StoreError):
            return str(error)
        return files.explain(error, self._connection.path)
