"""SQLite's files: what is left in them, and the way back after a fault."""

import asyncio
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from tests.store.backups import dump
from tests.store.damage import ruin_first_page
from tests.store.writing import ANN, create, write
from upcard.store.records import Player, StoreError, StoreUnavailable
from upcard.store.sqlite import SqliteStore, connection, database


@pytest.fixture
async def store(opener, monkeypatch):
    monkeypatch.setattr(database, "RETRY_SECONDS", 0)
    monkeypatch.setattr(connection, "LOCK_WAIT_SECONDS", 0.05)
    return await opener("sqlite")()


@pytest.fixture
def folder(store):
    return store.where[1]


def other_program(folder):
    return closing(sqlite3.connect(folder / "upcard.sqlite3", isolation_level=None))


async def fault_of(store):
    """What ends a term in which nobody plays."""
    with pytest.raises(StoreUnavailable) as raised:
        async with store.cluster.join() as term:
            await term.keep(pytest.fail, pytest.fail)
    return str(raised.value)


def files_hold(folder, text):
    return any(text in path.read_bytes() for path in folder.iterdir())


async def test_commits_reach_the_drive_on_macos_too(store):
    assert await store._database.query("PRAGMA fullfsync") == [(1,)]


async def test_a_forgotten_player_is_in_no_file(store, folder):
    await store.players.create(Player("z", "Zelda"), "token", 1)
    await create(store)
    await write(store, state=b"my secret " * 1000)
    await write(store, state=b"nameless")
    assert [files_hold(folder, text) for text in (b"Zelda", b"my secret")] == [True, True]
    await store.players.delete("z")
    assert [files_hold(folder, text) for text in (b"Zelda", b"my secret")] == [False, False]


async def test_a_reader_only_puts_that_off(store, folder):
    await store.players.create(Player("z", "Zelda"), "token", 1)
    with other_program(folder) as reader:
        reader.executescript("BEGIN; SELECT * FROM players")
        await store.players.delete("z")
    await store._database._check_health()
    assert not files_hold(folder, b"Zelda")


async def test_the_log_shrinks_again_after_a_long_read(store, folder):
    await create(store)
    with other_program(folder) as reader:
        reader.executescript("BEGIN; SELECT * FROM tables")
        await write(store, state=bytes(2 * connection.LOG_BYTES))
    for _ in range(3):
        await write(store, state=b"+", amends=True)
    assert (folder / "upcard.sqlite3-wal").stat().st_size <= connection.LOG_BYTES


async def test_a_lock_is_noticed_while_nobody_plays_and_at_the_start(store, folder):
    with other_program(folder) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "another program holds a lock" in await fault_of(store)
        await store.close()
        with pytest.raises(StoreError, match="another program holds a lock"):
            SqliteStore(folder)


def replace_with_a_copy(folder):
    with other_program(folder) as other:
        other.execute("VACUUM INTO ?", (str(folder / "copy"),))
    (folder / "copy").replace(folder / "upcard.sqlite3")


HARMS = {
    "database deleted": lambda folder: (folder / "upcard.sqlite3").unlink(),
    "database replaced": replace_with_a_copy,
    "log deleted": lambda folder: (folder / "upcard.sqlite3-wal").unlink(),
    "lock deleted": lambda folder: (folder / "server.lock").unlink(),
    "folder replaced": lambda folder: shutil.copytree(folder.rename(f"{folder}-old"), folder),
}


@pytest.mark.parametrize("harm", HARMS)
async def test_nothing_is_lost_with_a_file_that_goes(store, folder, harm):
    await create(store)
    HARMS[harm](folder)
    assert "deleted or moved" in await fault_of(store)
    await write(store, state=b"kept")
    assert [table.state for table in (await dump(store.where)).tables] == [b"kept"]
    with pytest.raises(StoreError, match="Another Upcard server"):
        SqliteStore(folder)


async def test_no_write_is_acknowledged_while_the_folder_is_elsewhere(store, folder):
    moved = folder.rename(folder.with_name("moved"))
    with pytest.raises(StoreUnavailable, match="deleted or moved"):
        await create(store, "lost")
    assert "deleted or moved" in await fault_of(store)
    moved.rename(folder)
    async with store.cluster.join():
        await create(store)


async def test_the_database_may_be_a_link(tmp_path):
    (tmp_path / "elsewhere").touch()
    (tmp_path / "upcard.sqlite3").symlink_to(tmp_path / "elsewhere")
    store = SqliteStore(tmp_path)
    await store._database._check_health()
    await create(store)
    await store.close()
    assert b"t-play" in (tmp_path / "elsewhere").read_bytes()


async def test_damage_ends_only_when_the_file_is_whole_again(store, folder, monkeypatch):
    monkeypatch.setattr(connection, "CHECKED_BYTES", 0)
    await store.players.create(ANN, "token", 1)
    with other_program(folder) as other:
        other.execute("VACUUM INTO ?", (str(folder / "copy"),))
    ruin_first_page(folder, "lobby")
    with pytest.raises(StoreUnavailable, match="it is damaged"):
        await store.tables.lobby(0, 5, 0)
    assert "it is damaged" in await fault_of(store)
    (folder / "upcard.sqlite3").touch()
    assert "it is damaged" in await fault_of(store)

    shutil.copy(folder / "copy", folder / "upcard.sqlite3")
    async with store.cluster.join():
        assert await store.players.find("token", 1) == ANN


async def test_nobody_waits_for_a_thread_that_is_stuck(store, monkeypatch):
    monkeypatch.setattr(database, "BEAT_SECONDS", 0.01)
    unstuck = threading.Event()
    calls = asyncio.gather(
        store._database.read(lambda _: unstuck.wait()), create(store), return_exceptions=True
    )
    await asyncio.sleep(0)
    try:
        assert "does not answer" in await fault_of(store)
        assert [type(answer) for answer in await calls] == [StoreUnavailable] * 2
    finally:
        unstuck.set()
    async with store.cluster.join():
        assert await store.tables.find("t-play") is None


async def test_a_fault_of_one_statement_is_logged_once_and_is_no_outage(store, caplog):
    await create(store)
    for _ in range(3):
        with pytest.raises(StoreUnavailable):
            await create(store)
    assert ["UNIQUE" in message for message in caplog.messages] == [True]
    assert await store.tables.find("t-play") == "t"
