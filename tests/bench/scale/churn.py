"""Whether memory grows while people come and go."""

import statistics
import time

from tests.bench import gc_watch
from tests.bench.load import SOCKETS, Load
from tests.bench.servers import upcard

PARTIES_AT_ONCE = 100
SAMPLES = 90


def coming_and_going(quick):
    seconds = 30 if quick else 15 * 60
    samples = []
    with upcard(module=gc_watch.__name__) as server, Load(server) as load:
        load.start("comeAndGo", PARTIES_AT_ONCE, seconds)
        started = time.monotonic()
        while not (report := load.report(within=seconds / SAMPLES)):
            minutes = (time.monotonic() - started) / 60
            assert minutes < seconds / 60 + 1, "the last parties never left"
            if minutes <= seconds / 60:
                samples.append((minutes, server.memory() / 1e6, server.redis_memory() / 1e6))
        longest_collection = max(gc_watch.pauses_ms(server.log(), started))
    minutes, resident, redis = map(list, zip(*samples, strict=True))
    # Abandoned tables keep their seats for some minutes, so their number rises at first.
    settled = slice(len(samples) // 2, None)
    return report | {
        "sockets": report["parties"] * SOCKETS,
        "kb_a_minute_in_second_half": (
            statistics.linear_regression(minutes[settled], resident[settled]).slope * 1e3
        ),
        "longest_collection_ms": longest_collection,
        "minutes": minutes,
        "resident_mb": resident,
        "redis_mb": redis,
    }
