"""The measurements that need no server."""

import statistics
import time

from tests.bench import core, startup, strategy
from tests.bench.servers import scratch_folder
from tests.support.evening import Evening
from upcard.table.audit.verification import verify


def pure_core(quick):
    return {"us_per_move": core.microseconds_per_move(2_000 if quick else 20_000)}


def verification(quick):
    rounds = 100 if quick else 1_000
    history = Evening("Ann Bo Cy Di Ed", preset="classic").play_rounds(rounds).download()

    def rounds_a_second():
        started = time.process_time()
        assert verify(history).verified == rounds
        return rounds / (time.process_time() - started)

    return {"rounds_a_second": statistics.median(rounds_a_second() for _ in range(5))}


def odds(quick):
    return strategy.measure(20, 2_000, 1) if quick else strategy.measure()


def first_output(quick):
    with scratch_folder() as bytecode:
        return {
            name: startup.measure(*start, runs=1 if quick else 15, bytecode=str(bytecode))
            for name, start in startup.STARTS.items()
        }
