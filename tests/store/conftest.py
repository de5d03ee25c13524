import pytest

from upcard.store.redis import RedisStore
from upcard.store.sqlite import SqliteStore


@pytest.fixture
def open_store(each_store, tmp_path, request):
    """Opens the same data each time."""
    url = request.getfixturevalue("redis_server").url if each_store == "redis" else None

    async def open_it():
        return await RedisStore.open(url) if url else SqliteStore(tmp_path)

    return open_it


@pytest.fixture
async def store(open_store):
    opened = await open_store()
    yield opened
    await opened.close()
