"""The measurements that need no server."""

from tests.bench import core, startup, strategy
from tests.bench.servers import scratch_folder


def pure_core(quick):
    return {"us_per_move": core.microseconds_per_move(2_000 if quick else 20_000)}


def odds(quick):
    return strategy.measure(20, 2_000, 1) if quick else strategy.measure()


def first_output(quick):
    with scratch_folder() as bytecode:
        return {
            name: startup.measure(*start, runs=1 if quick else 15, bytecode=str(bytecode))
            for name, start in startup.STARTS.items()
        }
