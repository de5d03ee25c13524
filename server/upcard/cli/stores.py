"""Which store a command works on.

The Redis code is imported only when used: it would be a fifth of a SQLite server's start-up time.
"""

from __future__ import annotations

import os
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from upcard.cli import replaced
from upcard.cli.backup_series import dated
from upcard.cli.failure import Failure
from upcard.cli.replaced import Replaced
from upcard.cli.store_options import OWN_REDIS, data_folder
from upcard.store.backup import Contents, Saved
from upcard.store.folder import prepare_folder
from upcard.store.interface import Store
from upcard.store.records import StoreError
from upcard.store.sqlite import SqliteStore
from upcard.store.sqlite.backup import fill_folder, read_folder
from upcard.store.sqlite.files import DATABASE

if TYPE_CHECKING:
    from upcard.store.redis.script import Files

_BACKUP_STEP_SECONDS = 60
_REDIS_FOLDER = "redis"


class Purpose(Enum):
    READ = auto()
    WRITE = auto()


@asynccontextmanager
async def open_store(
    redis: str | None, data_dir: Path | None, accept_data_loss: bool
) -> AsyncIterator[tuple[Store, str]]:
    """A store that is fit to serve, and where it keeps its data, in words."""
    folder = data_folder(data_dir)
    store: Store
    async with AsyncExitStack() as opened:
        opened.enter_context(_translating_errors())
        if redis is None:
            store, place = SqliteStore(folder), _sqlite_place(folder)
        else:
            from upcard.store.redis import RedisStore

            url, place, files = opened.enter_context(_find_redis(redis, folder, Purpose.WRITE))
            store = await RedisStore.open(url, files=files, accept_data_loss=accept_data_loss)
        opened.push_async_callback(store.close)
        # Only a join shows that it takes writes and passes messages.
        async with store.cluster.join():
            pass
        yield store, place


@asynccontextmanager
async def read_store(redis: str | None, data_dir: Path | None) -> AsyncIterator[Contents]:
    folder = data_folder(data_dir)
    _check_kind(redis, folder)
    with _translating_errors():
        if redis is None:
            with read_folder(folder) as contents:
                yield contents
        else:
            from upcard.store.redis.backup import read_redis
            from upcard.store.redis.script import open_script

            with _find_redis(redis, folder, Purpose.READ) as (url, _, _):
                async with open_script(url, _BACKUP_STEP_SECONDS) as script:
                    yield await read_redis(script)


async def fill_store(
    redis: str | None, data_dir: Path | None, items: Iterable[Saved], replace: bool
) -> tuple[str, Replaced | None]:
    """Gives where the data went, in words, and what it has replaced."""
    folder = data_folder(data_dir)
    kept: Replaced | None = None
    with _translating_errors():
        if redis is None:
            aside = dated(folder, "replaced", "")
            fill_folder(folder, items, aside if replace else None)
            if aside.exists():
                kept = await replaced.in_folder(aside)
            return _sqlite_place(folder), kept
        from upcard.store.redis.backup import fill_redis
        from upcard.store.redis.script import open_script

        async def keep(contents: Contents) -> None:
            nonlocal kept
            prepare_folder(folder)
            kept = await replaced.in_file(dated(folder, "replaced", ".json"), contents)

        with _find_redis(redis, folder, Purpose.WRITE) as (url, place, files):
            async with open_script(url, _BACKUP_STEP_SECONDS, files) as script:
                await fill_redis(script, items, keep if replace else None)
        return place, kept


def _check_kind(redis: str | None, folder: Path) -> None:
    """Name the option, if the folder holds only the other kind of store."""
    has_sqlite, has_redis = (os.path.lexists(folder / name) for name in (DATABASE, _REDIS_FOLDER))
    if redis is None and has_redis and not has_sqlite:
        raise Failure(f"The data in {folder} is that of our own Redis. Add --redis.")
    if redis == OWN_REDIS and has_sqlite and not has_redis:
        raise Failure(f"The data in {folder} is in SQLite. Leave out --redis.")


@contextmanager
def _translating_errors() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise Failure(str(error)) from None


def _sqlite_place(folder: Path) -> str:
    return f"SQLite, in {folder}"


@contextmanager
def _find_redis(
    option: str, folder: Path, purpose: Purpose
) -> Iterator[tuple[str, str, Files | None]]:
    """Its URL, where it is in words, and its files if we run it."""
    from upcard.cli.own_redis import own_redis
    from upcard.store.redis.client import public_name

    if option != OWN_REDIS:
        yield option, f"Redis at {public_name(option)}", None
    else:
        folder /= _REDIS_FOLDER
        with own_redis(folder, may_share=purpose is Purpose.READ) as (url, files):
            yield url, f"our own Redis at {public_name(url)}, in {folder}", files
