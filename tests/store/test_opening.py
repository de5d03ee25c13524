import sqlite3
from contextlib import AsyncExitStack, closing

import pytest

from upcard.store.records import FORMAT, StoreError
from upcard.store.redis import RedisStore
from upcard.store.sqlite import SqliteStore


async def test_sqlite_refuses_a_newer_format(tmp_path):
    await SqliteStore(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / "upcard.sqlite3")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(StoreError, match="format 99, from a newer Upcard"):
        SqliteStore(tmp_path)


async def test_redis_refuses_a_newer_format(redis_server):
    redis_server.client.set("upcard:format", 99)
    with pytest.raises(StoreError, match="format 99, from a newer Upcard"):
        await RedisStore.open(redis_server.url)


async def test_redis_is_migrated_only_once_the_older_nodes_have_stopped(redis_server, monkeypatch):
    monkeypatch.setattr("upcard.store.redis.cluster.LEASE_SECONDS", 60)
    async with AsyncExitStack() as opened:
        older = await RedisStore.open(redis_server.url)
        opened.push_async_callback(older.close)
        async with older.cluster.join():
            redis_server.client.set("upcard:format", 1)
            with pytest.raises(StoreError, match=r"An older Upcard is running.*format 1"):
                await RedisStore.open(redis_server.url)
            assert redis_server.client.get("upcard:format") == b"1"
    await (await RedisStore.open(redis_server.url)).close()
    assert int(redis_server.client.get("upcard:format")) == FORMAT


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / "upcard.sqlite3"
    path.write_text("my diary " * 100)
    with pytest.raises(StoreError, match="not a database"):
        SqliteStore(tmp_path)
    assert path.read_text() == "my diary " * 100
