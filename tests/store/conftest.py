from contextlib import AsyncExitStack, ExitStack

import pytest

from tests.support.servers.redis_server import RedisServer
from upcard.store.redis import RedisStore
from upcard.store.sqlite import SqliteStore

SERVERS = ["redis-server", pytest.param("valkey-server", marks=pytest.mark.long)]


@pytest.fixture
async def opener(tmp_path):
    """For a kind of store, gives a function that opens the same data each time."""
    with ExitStack() as servers:
        async with AsyncExitStack() as stores:

            def for_kind(kind, *settings):
                async def open_it():
                    store = (
                        await RedisStore.open(url, 30, accept_data_loss=True)
                        if url
                        else SqliteStore(folder)
                    )
                    stores.push_async_callback(store.close)
                    store.where = open_it.where
                    return store

                folder, url = tmp_path / kind, None
                if kind != "sqlite":
                    url = servers.enter_context(RedisServer(folder, *settings, program=kind)).url
                open_it.where = url, folder
                return open_it

            yield for_kind


@pytest.fixture(params=["sqlite", *SERVERS])
def open_store(request, opener):
    return opener(request.param)


@pytest.fixture
async def store(open_store):
    return await open_store()


@pytest.fixture(params=SERVERS)
async def shared_store(request, opener):
    """A store for several nodes."""
    return await opener(request.param)()
