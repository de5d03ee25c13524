"""The speed of hints, of the house edge and of the simulator, in CPU time on one core."""

import json
import multiprocessing
import statistics
import time
from importlib import import_module

from tests.strategy.terms import decisions, rules_of, simulated
from upcard.strategy import advise, decide, house_edge
from upcard.strategy.advice import advise_from_chart


def seconds(work, *arguments, **options):
    """All the work is on this thread. Process time would add OpenBLAS's idle threads starting."""
    started = time.thread_time()
    work(*arguments, **options)
    return time.thread_time() - started


def real_sights(rounds):
    """Every different decision at a five-seat `vegas` table, so no hint is ever remembered."""
    played = decisions("vegas", lambda sight: decide("basic", sight), rounds, seats=5)
    return list(dict.fromkeys(dealt.sight for dealt in played))


def milliseconds_per_hint(adviser, sights):
    timings = [1000 * seconds(adviser, sight) for sight in sights]
    cuts = statistics.quantiles(timings, n=100)
    figures = {"first": timings[0], "p50": cuts[49], "p99": cuts[98], "max": max(timings)}
    return {name: round(value, 2) for name, value in figures.items()}


def seconds_per_edge():
    return seconds(import_module, "numpy"), seconds(house_edge, rules_of())


def rounds_a_second(rounds):
    rules = rules_of()
    simulated("vegas", rules, "basic", 1, seed=0)
    return rounds / seconds(simulated, "vegas", rules, "basic", rounds, seed=1, cores=1)


def cold(work, *arguments):
    """In a new process, which has not even imported numpy."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(work, arguments)


def measure(hint_rounds=400, simulated_rounds=100_000, edges=5):
    sights = real_sights(hint_rounds)
    imports, edge_timings = zip(*(cold(seconds_per_edge) for _ in range(edges)), strict=True)
    return {
        "hints": len(sights),
        "hint_ms": cold(milliseconds_per_hint, advise, sights),
        "chart_hint_ms": cold(milliseconds_per_hint, advise_from_chart, sights),
        "numpy_import_s": round(statistics.median(imports), 2),
        "house_edge_s": round(statistics.median(edge_timings), 2),
        "simulated_rounds_a_second": round(rounds_a_second(simulated_rounds)),
    }


if __name__ == "__main__":
    print(json.dumps(measure()))
