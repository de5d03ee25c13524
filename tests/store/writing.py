"""Short ways to fill a store."""

from upcard.store.records import Commit, Listed, Player, Result, Tally

ANN, BO = Player("ann", "Ånn 🂡"), Player("bo", "Bo")
WIN = Result("ann", "classic", True, Tally(wins=1))


async def create(store, table_id="t", at=1.5, public=True):
    keys = [f"{table_id}-play", f"{table_id}-watch"]
    await store.tables.create(table_id, keys, b"new", Listed(table_id.encode(), at, public))


async def claim(store, table_id="t"):
    """As a node that comes, claims the table, and is gone."""
    async with store.cluster.join() as term:
        return await store.tables.claim(table_id, term.node_id)


async def write(store, table_id="t", state=b"next", **more):
    held = await claim(store, table_id)
    commit = Commit(table_id, held.epoch, held.version + 1, state, **more)
    assert await store.tables.commit(commit)
    return commit
