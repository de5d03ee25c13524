"""Many people on one node, at the pace at which people play."""

import math
import os
import time
from statistics import median

from tests.bench import gc_watch
from tests.bench.load import SOCKETS, Load
from tests.bench.servers import upcard
from tests.support.waiting import until

SECONDS_A_MOVE = 2


def many_sockets(quick):
    sockets, seconds = (2_000, 10) if quick else (10_000, 30)
    tables = math.ceil(sockets / SOCKETS)
    figures = {"sockets": tables * SOCKETS}
    with upcard(module=gc_watch.__name__) as server, Load(server) as load:
        arriving_since = time.monotonic()
        load.open(tables)
        load.scatter()
        playing_since = time.monotonic()
        for fsync in ("always", "everysec"):
            server.redis.set_fsync(fsync)
            figures[fsync] = load.pace(seconds, rate=tables / SECONDS_A_MOVE)
        figures |= {
            "resident_mb": server.memory() / 1e6,
            "redis_mb": server.redis_memory() / 1e6,
            "gc_while_playing": _summary(gc_watch.pauses_ms(server.log(), playing_since)),
            "gc_since_first_arrival": _summary(gc_watch.pauses_ms(server.log(), arriving_since)),
        }
        thawed_at = time.monotonic()
        os.kill(server.pid, gc_watch.THAW)
        until(lambda: len(gc_watch.pauses_ms(server.log(), thawed_at)) > 1, "two collections")
        return figures | {"forced_thaw_ms": max(gc_watch.pauses_ms(server.log(), thawed_at))}


def many_spectators(quick):
    spectators, seconds = (200, 5) if quick else (2_000, 30)
    with upcard() as server, Load(server, spectators=spectators) as load:
        load.open(1)
        load.play(rounds=2)
        # Far faster than people play, for enough moves to have a 99th percentile.
        return {"spectators": spectators} | load.pace(seconds, rate=7)


def _summary(pauses):
    return {"collections": len(pauses), "longest_ms": max(pauses), "median_ms": median(pauses)}
