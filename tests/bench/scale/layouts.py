"""The comparison's load with whole views, on the other store, and across two nodes."""

from functools import partial

from tests.bench.figures import in_turns
from tests.bench.load import Load
from tests.bench.servers import node_on, scratch_folder, upcard

TABLES = 100
RATE = 500
# Or the core that two nodes share would be nearly full.
RELAY_RATE = 200


def with_whole_views(quick):
    """As a client that does not ask for frames of changes."""
    with (
        upcard() as one,
        upcard() as other,
        Load(one, query="") as whole,
        Load(other) as changes,
    ):
        return _side_by_side(quick, RATE, whole=whole, changes=changes)


def on_sqlite(quick):
    with (
        upcard(store="sqlite") as embedded,
        upcard() as usual,
        Load(embedded) as sqlite,
        Load(usual) as redis,
    ):
        return _side_by_side(quick, RATE, sqlite=sqlite, redis=redis)


def relayed(quick):
    """Every move crosses from the players' node to the table's and back. The two share a core."""
    with (
        upcard() as owner,
        scratch_folder() as folder,
        node_on(owner.redis, folder) as relay,
        upcard() as alone,
        Load(relay, owner=owner) as across_nodes,
        Load(alone) as direct,
    ):
        return _side_by_side(quick, RELAY_RATE, relayed=across_nodes, direct=direct)


def _side_by_side(quick, rate, **loads):
    repeats, seconds = (1, 1) if quick else (5, 2)
    for load in loads.values():
        load.open(TABLES)
        load.scatter()
    saturated = {name: partial(load.saturate, seconds) for name, load in loads.items()}
    return {
        "cpu": in_turns(repeats, **saturated),
        "latency": {name: load.pace(2 * seconds, rate) for name, load in loads.items()},
    }
