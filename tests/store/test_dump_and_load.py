import asyncio

import pytest

from tests.store.backups import Backup, dump, load
from tests.store.writing import ANN, BO, WIN, claim, create, write
from tests.support.servers.redis_server import RedisServer
from tests.support.waiting import until
from upcard.cli.failure import Failure
from upcard.cli.stores import read_store
from upcard.store.backup import Repeated, SavedPlayer, SavedTable
from upcard.store.late_results import JOURNAL_LENGTH
from upcard.store.records import Commit, Listed, Player, StoreUnavailable, Tally
from upcard.store.redis import RedisStore
from upcard.store.redis.script import Script

NOW = 1798171200.123456
BACKUP = Backup(
    [
        SavedPlayer(
            ANN.id,
            ANN.name,
            NOW,
            ["tablet", "phone"],
            {"classic": Tally(10**13, 0, 2), "solo": Tally(losses=1)},
            {"classic": Tally(1, 0, 2), "all": Tally(1, 0, 2)},
            {"t": ("t-play", NOW), "expired": ("key", 2.0)},
            progress=b'{"learnt": "\xff"}',
        ),
        SavedPlayer(BO.id, BO.name, 1.0, [], {}, {}, {}, True, True, "own", "once", NOW, True),
    ],
    [
        SavedTable(
            "t",
            ["t-former", "t-play", "t-watch"],
            7,
            b"\0\xff",
            Listed(b"t", NOW, True),
            {"r:1": b"1"},
        ),
        SavedTable("u", ["u-play"], 10**13, b"", Listed(b"", 1.0, False), {}),
    ],
)


async def test_what_is_loaded_is_dumped_the_same_and_can_be_used(open_store):
    await load(open_store.where, BACKUP)
    assert await dump(open_store.where) == BACKUP
    store = await open_store()
    assert await store.players.find("tablet", NOW) == ANN
    assert await store.players.leaderboard("all", 5) == [(ANN, Tally(1, 0, 2))]
    assert await store.tables.lobby(0, 5, 0) == [Listed(b"t", NOW, True)]
    assert (await claim(store, await store.tables.find("u-play"))).version == 10**13


async def test_what_a_store_holds_goes_only_when_asked_and_only_for_a_whole_backup(open_store):
    store = await open_store()
    await create(store, "mine")
    await store.close()
    before = await dump(store.where)
    with pytest.raises(Failure, match="already holds data"):
        await load(store.where, BACKUP)
    with pytest.raises(Repeated, match="the table t, or a key of it, is there twice"):
        await load(store.where, Backup(BACKUP.players, BACKUP.tables * 2), replace=True)
    assert await dump(store.where) == before

    await load(store.where, BACKUP, replace=True)
    assert await dump(store.where) == BACKUP
    assert await (await open_store()).tables.find("mine-play") is None


async def test_more_players_than_one_step_takes(open_store):
    crowd = Backup([SavedPlayer(f"p{n:04}", "P", n, [], {}, {}, {}) for n in range(1234)], [])
    await load(open_store.where, crowd)
    assert await dump(open_store.where) == crowd


async def test_play_goes_on_during_a_dump_and_each_table_is_of_one_moment(store):
    for table_id in "abc":
        await create(store, table_id, at=1 if table_id == "b" else 5)
    async with read_store(*store.where) as contents:
        assert (await anext(contents.tables)).id == "a"
        await write(store, "a")
        await store.tables.delete_if_unused("b", 2)
        await write(store, "c", b"later", records={"round-1": b"over"})
        await store.players.create(Player("new", "New"), "token", 1)
        (last,) = [table async for table in contents.tables]
        assert (last.version, last.state, last.records) == (1, b"later", {"round-1": b"over"})
        assert [player.id async for player in contents.players] == ["new"]


async def test_counts_in_a_live_dump_are_those_of_the_rounds_in_its_tables(store):
    async def win(table_id):
        await write(store, table_id, results=(WIN,))

    await store.players.create(ANN, "hash", 1)
    for table_id in "bc":
        await create(store, table_id)
    async with read_store(*store.where) as contents:
        await win("b")
        tables = [await anext(contents.tables)]
        await create(store, "a")
        for table_id in "abc":
            await win(table_id)
        tables += [table async for table in contents.tables]
        await win("c")
        (ann,) = [player async for player in contents.players]
    assert {table.id: table.version for table in tables} == {"b": 1, "c": 1}
    assert [ann.scores["classic"], *ann.ranked_scores.values()] == [Tally(wins=2)] * 3


async def test_a_dump_that_the_play_has_outrun_fails_and_is_not_wrong(store):
    await store.players.create(ANN, "hash", 1)
    await create(store)
    epoch = (await claim(store)).epoch
    commits = [Commit("t", epoch, 1 + n, b"", (WIN,)) for n in range(JOURNAL_LENGTH + 1)]

    async def dump_slowly():
        async with read_store(*store.where) as contents:
            assert all(await asyncio.gather(*map(store.tables.commit, commits)))
            await anext(contents.tables)

    with pytest.raises(Failure, match="too far behind"):
        await dump_slowly()


async def test_nothing_is_loaded_under_a_running_node(shared_store):
    async with shared_store.cluster.join():
        with pytest.raises(Failure, match="Stop it first"):
            await load(shared_store.where, BACKUP, replace=True)


async def test_a_step_that_is_repeated_after_a_lost_reply_counts_once(shared_store, monkeypatch):
    once = Script.__call__

    async def twice(script, *arguments):
        await once(script, *arguments)
        return await once(script, *arguments)

    monkeypatch.setattr(Script, "__call__", twice)
    await load(shared_store.where, BACKUP)
    assert await dump(shared_store.where) == BACKUP


async def test_an_emptied_redis_keeps_no_key_of_ours_and_all_of_others(shared_store):
    redis = shared_store._script.redis
    await redis.set("another:program", 1)
    await load(shared_store.where, BACKUP)
    await load(shared_store.where, Backup([], []), replace=True)
    assert sorted(await redis.keys()) == [b"another:program", b"upcard:format", b"upcard:store-id"]


async def test_half_an_import_is_neither_served_nor_exported(redis_server, tmp_path):
    where, listed = (redis_server.url, tmp_path), Listed(b"", 1, False)
    large = [SavedTable(f"t{n}", [], 1, bytes(1 << 20), listed, {}) for n in range(24)]
    redis_server.client.config_set("maxmemory", "20mb")
    with pytest.raises(Failure, match=r"it is full.*repeat it with --replace"):
        await load(where, Backup([], large))
    with pytest.raises(Failure, match="cut short"):
        await dump(where)
    redis_server.client.config_set("maxmemory", 0)
    store = await RedisStore.open(redis_server.url, 30)
    with pytest.raises(StoreUnavailable, match="an import is under way"):
        await claim(store)

    redis_server.client.config_set("maxmemory", "8mb")
    await load(where, BACKUP, replace=True)
    assert (await claim(store)).version == 7
    await store.close()


async def test_a_replica_can_be_dumped_and_an_empty_redis_cannot(tmp_path):
    with RedisServer(tmp_path / "master", "--repl-diskless-sync-delay", 0) as master:
        with pytest.raises(Failure, match="no Upcard data"):
            await dump((master.url, None))
        await load((master.url, None), BACKUP)
        with RedisServer(tmp_path / "replica", "--replicaof", "127.0.0.1", master.port) as replica:
            until(lambda: replica.client.info("replication")["master_link_status"] == "up")
            assert await dump((replica.url, None)) == BACKUP
