"""Which store a command works on."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from enum import Enum, auto
from pathlib import Path

from upcard.cli.failure import Failure
from upcard.cli.store_options import OWN_REDIS, data_folder
from upcard.store.interface import Store
from upcard.store.records import StoreError
from upcard.store.sqlite import SqliteStore

_BACKUP_SECONDS = 600


class Purpose(Enum):
    SERVE = auto()
    EXPORT = auto()
    IMPORT = auto()


@asynccontextmanager
async def open_store(
    redis: str | None, data_dir: Path | None, purpose: Purpose
) -> AsyncIterator[tuple[Store, str]]:
    """The store, and where it keeps its data, in words."""
    folder = data_folder(data_dir)
    store: Store
    async with AsyncExitStack() as opened:
        try:
            if redis is None:
                store = SqliteStore(folder, beside=purpose is Purpose.EXPORT)
                place = f"SQLite, in {folder}"
            else:
                store, place = await _open_redis(redis, folder / "redis", purpose, opened)
            opened.push_async_callback(store.close)
            yield store, place
        except StoreError as error:
            raise Failure(str(error)) from None


async def _open_redis(
    url: str, own_folder: Path, purpose: Purpose, opened: AsyncExitStack
) -> tuple[Store, str]:
    # Late, because redis-py is a fifth of the time that a server on SQLite would take to start.
    from upcard.cli.own_redis import own_redis
    from upcard.store.redis import RedisStore
    from upcard.store.redis.connection import TIMEOUT_SECONDS, public_name

    timeout = TIMEOUT_SECONDS if purpose is Purpose.SERVE else _BACKUP_SECONDS
    if url != OWN_REDIS:
        return await RedisStore.open(url, timeout), f"Redis at {public_name(url)}"
    url = opened.enter_context(own_redis(own_folder, beside=purpose is Purpose.EXPORT))
    place = f"our own Redis at {public_name(url)}, in {own_folder}"
    return await RedisStore.open(url, timeout), place
