import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.store.writing import create
from upcard.store.records import Claim, OwnedElsewhere, StoreUnavailable
from upcard.store.redis import cluster


@pytest.fixture(autouse=True)
def long_leases(monkeypatch):
    """So that only a test, and never a busy machine, ends a lease."""
    monkeypatch.setattr(cluster, "LEASE_SECONDS", 60)


@asynccontextmanager
async def node(store):
    async with store.cluster.join() as lease:
        lease.mail, lease.censuses = asyncio.Queue(), asyncio.Queue()
        lease.keeping = asyncio.create_task(
            lease.keep(lease.mail.put_nowait, lease.censuses.put_nowait)
        )
        try:
            yield lease
        finally:
            lease.keeping.cancel()
            await asyncio.gather(lease.keeping, return_exceptions=True)


async def test_a_counter_adds_up_and_starts_again_after_its_time(store):
    spend = store.cluster.spend
    assert [await spend("a", amount, 60) for amount in (0, 1, 2, 0)] == [0, 1, 3, 3]
    assert await spend("brief", 5, 0.05) == 5
    while await spend("brief", 0, 0.05):  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    assert [await spend(counter, 1, 60) for counter in ("brief", "a")] == [1, 4]


async def test_a_nodes_share_of_a_gauge_is_set_and_not_added(store):
    async with node(store) as one:
        assert one.is_current
        assert [await store.cluster.hold("g", one.node_id, n) for n in (3, 3, 0)] == [3, 3, 0]


async def test_a_gauge_adds_up_the_live_nodes(shared_store):
    hold = shared_store.cluster.hold
    async with node(shared_store) as one:
        async with node(shared_store) as two:
            assert [await hold("g", one.node_id, 3), await hold("g", two.node_id, 4)] == [3, 7]
        assert await hold("g", one.node_id, 3) == 3


async def test_a_released_table_is_claimed_in_a_new_epoch(store):
    await create(store)
    async with node(store) as one, node(store) as two:
        await store.tables.release("t", (await store.tables.claim("t", one.node_id)).epoch)
        assert await store.tables.claim("t", two.node_id) == Claim(2, 0, b"new")


async def test_a_table_stays_with_its_owner_until_that_leaves(shared_store):
    tables = shared_store.tables
    await create(shared_store)
    async with node(shared_store) as two:
        async with node(shared_store) as one:
            old = await tables.claim("t", one.node_id)
            await tables.claim("t", one.node_id)
            await tables.release("t", old.epoch)
            assert await tables.claim("t", two.node_id) == OwnedElsewhere(one.node_id)
        assert not one.is_current
        assert await tables.claim("t", two.node_id) == Claim(3, 0, b"new")
        with pytest.raises(StoreUnavailable, match="lapsed"):
            await tables.claim("t", one.node_id)


async def test_a_lease_that_is_not_renewed_lapses_for_good(shared_store):
    await create(shared_store)
    async with node(shared_store) as two, shared_store.cluster.join() as frozen:
        await shared_store.tables.claim("t", frozen.node_id)
        await shared_store._script.redis.zadd("upcard:nodes", {frozen.node_id: 0})
        assert await shared_store.tables.claim("t", two.node_id) == Claim(2, 0, b"new")
        with pytest.raises(StoreUnavailable, match="lapsed"):
            await frozen.keep(pytest.fail, pytest.fail)


async def test_mail_goes_in_order_to_one_node_or_to_all(shared_store):
    async with node(shared_store) as one, node(shared_store) as two:
        letters = [b"\xff%d" % n for n in range(10_000)]
        for letter in letters:
            one.send(two.node_id, letter)
        one.send(None, b"all")
        assert [await two.mail.get() for _ in range(10_001)] == [*letters, b"all"]
        assert await one.mail.get() == b"all"


async def test_the_census_shows_who_comes_and_goes(shared_store):
    async with node(shared_store) as one:
        async with node(shared_store) as two:
            while (census := await one.censuses.get()) == {one.node_id}:
                pass
            assert census == {one.node_id, two.node_id}
        while two.node_id in (census := await one.censuses.get()):
            pass
        assert census == {one.node_id}


async def test_a_broken_subscription_ends_the_term(shared_store):
    async with node(shared_store) as one:
        await shared_store._script.redis.client_kill_filter(_type="pubsub")
        with pytest.raises(StoreUnavailable):
            await one.keeping
        assert not one.is_current
