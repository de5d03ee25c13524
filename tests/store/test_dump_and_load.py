import pytest

from tests.store.writing import ANN, BO, claim, create
from upcard.store.backup import Backup, SavedPlayer, SavedTable
from upcard.store.records import FORMAT, Listed, StoreError, Tally
from upcard.store.redis.script import Script

NOW = 1798171200.123456
BACKUP = Backup(
    FORMAT,
    [
        SavedPlayer(
            ANN.id,
            ANN.name,
            NOW,
            ["phone", "tablet"],
            {"classic": Tally(10**13, 0, 2), "solo": Tally(losses=1)},
            {"classic": Tally(1, 0, 2), "all": Tally(1, 0, 2)},
            {"t": ("t-play", NOW), "expired": ("key", 2.0)},
        ),
        SavedPlayer(BO.id, BO.name, 1.0, [], {}, {}, {}),
    ],
    [
        SavedTable(
            "t", ["t-play", "t-watch"], 7, b"\0\xff", Listed(b"t", NOW, True), {"r:1": b"1"}
        ),
        SavedTable("u", ["u-play"], 10**13, b"", Listed(b"", 1.0, False), {}),
    ],
)


async def test_what_is_loaded_is_dumped_the_same_and_can_be_used(store):
    await store.load(BACKUP, replace=False)
    assert await store.dump() == BACKUP
    assert await store.players.find("tablet", NOW) == ANN
    assert await store.players.leaderboard("all", 5) == [(ANN, Tally(1, 0, 2))]
    assert await store.tables.lobby(0, 5, 0) == [Listed(b"t", NOW, True)]
    assert (await claim(store, await store.tables.find("u-play"))).version == 10**13


async def test_what_a_store_holds_goes_only_when_asked(store):
    await create(store, "mine")
    before = await store.dump()
    with pytest.raises(StoreError, match="already holds data"):
        await store.load(BACKUP, replace=False)
    assert await store.dump() == before

    await store.load(BACKUP, replace=True)
    assert await store.dump() == BACKUP
    assert await store.tables.find("mine-play") is None


async def test_nothing_is_loaded_under_a_running_node(shared_store):
    async with shared_store.cluster.join():
        with pytest.raises(StoreError, match="Stop it first"):
            await shared_store.load(BACKUP, replace=True)


async def test_a_load_that_is_repeated_after_a_lost_reply_counts_once(shared_store, monkeypatch):
    once = Script.all_or_nothing
    monkeypatch.setattr(Script, "all_or_nothing", lambda self, calls: once(self, [*calls] * 2))
    await shared_store.load(BACKUP, replace=False)
    assert await shared_store.dump() == BACKUP


async def test_an_emptied_redis_keeps_no_key_of_ours_and_all_of_others(shared_store):
    redis = shared_store._script.redis
    await redis.set("another:program", 1)
    await shared_store.load(BACKUP, replace=False)
    await shared_store.load(Backup(1, [], []), replace=True)
    assert sorted(await redis.keys()) == [b"another:program", b"upcard:format"]
