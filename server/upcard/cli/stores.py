"""Which store a command works on."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from enum import Enum, auto
from pathlib import Path

from upcard.cli.failure import Failure
from upcard.cli.own_redis import own_redis
from upcard.cli.store_options import OWN_REDIS, data_folder
from upcard.store.interface import Store
from upcard.store.records import StoreError
from upcard.store.redis import RedisStore
from upcard.store.redis.connection import TIMEOUT_SECONDS, public_name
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
    beside = purpose is Purpose.EXPORT
    timeout = TIMEOUT_SECONDS if purpose is Purpose.SERVE else _BACKUP_SECONDS
    store: Store
    async with AsyncExitStack() as opened:
        try:
            if redis is None:
                store, place = SqliteStore(folder, beside), f"SQLite, in {folder}"
            elif redis == OWN_REDIS:
                url = opened.enter_context(own_redis(folder / "redis", beside))
                store = await RedisStore.open(url, timeout)
                place = f"our own Redis at {public_name(url)}, in {folder / 'redis'}"
            else:
                store = await RedisStore.open(redis, timeout)
                place = f"Redis at {public_name(redis)}"
            opened.push_async_callback(store.close)
            yield store, place
        except StoreError as error:
            raise Failure(str(error)) from None
