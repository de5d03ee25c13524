"""Whether the lobby, the leaderboard and the operator's lists slow down as the store fills."""

import asyncio
import hashlib
import random
import statistics
import time
from contextlib import ExitStack
from functools import partial

from msgspec.structs import replace

from tests.bench.figures import in_turns
from tests.bench.load import Load
from tests.bench.servers import node_on, scratch_folder, upcard
from tests.store.backups import Backup, dump, load
from tests.support.club import ADMIN, ADMIN_TOKEN
from tests.support.servers.redis_server import RedisServer
from upcard.store.records import Tally

# A path, the name of its list, and the fewest rows that it must give.
ROUTES = {
    "lobby": ("/api/tables", "tables", 20),
    "leaderboard": ("/api/leaderboard", "players", 20),
    "leaderboard_of_a_game": ("/api/leaderboard?preset=classic", "players", 20),
    "operators_search": ("/api/admin/players?name=A", "players", 1),
    "operators_tables": ("/api/admin/tables", "tables", 50),
}


def fuller_store(quick):
    sample, sizes = _played_backup(), (100, 1_000) if quick else (10_000, 100_000)
    backups = {str(size): _multiplied(sample, size) for size in sizes}
    return {store: _time_routes(store, backups) for store in ("redis", "sqlite")}


def _time_routes(store, backups):
    with ExitStack() as started:
        timers = {}
        for size, backup in backups.items():
            folder, redis = started.enter_context(scratch_folder()), None
            if store == "redis":
                # Nothing is written while the clock runs, and filling it is quicker so.
                redis = started.enter_context(RedisServer(folder / "redis", "--appendonly", "no"))
            asyncio.run(load((redis and redis.url, folder / "data"), backup))
            timers[size] = partial(
                _milliseconds, started.enter_context(node_on(redis, folder, options=ADMIN))
            )
        return in_turns(5, **timers)


def _milliseconds(server):
    def once(path, rows, least):
        started = time.perf_counter()
        response = server.http.get(path, headers={"authorization": f"Bearer {ADMIN_TOKEN}"})
        elapsed = time.perf_counter() - started
        assert len(response.raise_for_status().json()[rows]) >= least
        return elapsed * 1e3

    return {
        f"{name}_ms": statistics.median(once(*route) for _ in range(40))
        for name, route in ROUTES.items()
    }


def _played_backup():
    with upcard() as server, Load(server, players=1, spectators=0) as visitors:
        visitors.open(1)
        visitors.play(rounds=1)
        return asyncio.run(dump((server.redis.url, None)))


def _multiplied(sample, size):
    """This many copies of its player and its table, each with a rank and an age of its own."""
    (player,), (table,) = sample.players, sample.tables
    rng, players, tables = random.Random(size), [], []
    for number in range(size):
        id = hashlib.sha256(str(number).encode()).hexdigest()[:16]
        tally = Tally(*(rng.randrange(1000) for _ in range(3)))
        players.append(
            replace(
                player,
                id=id,
                name=f"{id[:8]} Smith",
                token_hashes=[id],
                visits={},
                scores=dict.fromkeys(player.scores, tally),
                ranked_scores=dict.fromkeys(player.ranked_scores, tally),
            )
        )
        # Each has a host of its own, and stays in the lobby however long the store takes to fill.
        entry = table.listed.entry.replace(player.id.encode(), id.encode())
        listed = replace(table.listed, entry=entry, at=table.listed.at + rng.uniform(0, 3600))
        tables.append(replace(table, id=id, keys=[id], listed=listed, records={}))
    return Backup(players, tables)
