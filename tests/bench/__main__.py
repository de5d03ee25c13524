"""Measure Upcard. Each measurement prints one line of JSON, and saves it under its name."""

import argparse
import json
import sys
import traceback
from pathlib import Path

from tests.bench import (
    backups,
    chart,
    comparison,
    formats,
    hotspots,
    learner,
    link,
    offline,
    party,
    trainer_taps,
)
from tests.bench.figures import rounded
from tests.bench.install import KEPT
from tests.bench.neighbour import measuring as neighbour
from tests.bench.processes import server_core
from tests.bench.scale import churn, crowds, growth, layouts, lists

# Each of these takes only `quick`, and then runs at a fraction of its size.
OTHERS = {
    "link": link.measure,
    "learn": trainer_taps.measure,
    "party": party.measure,
    "sockets": crowds.many_sockets,
    "spectators": crowds.many_spectators,
    "tables": growth.more_tables,
    "rounds": growth.more_rounds,
    "lists": lists.fuller_store,
    "views": layouts.with_whole_views,
    "sqlite": layouts.on_sqlite,
    "relay": layouts.relayed,
    "churn": churn.coming_and_going,
    "backups": backups.large_backups,
    "profile": hotspots.percent_of_cpu,
    "core": offline.pure_core,
    "verify": offline.verification,
    "strategy": offline.odds,
    "startup": offline.first_output,
    "formats": formats.measure,
    "learner": learner.measure,
}
NAMES = ["comparison", "neighbour", *OTHERS]


def some_of(choices):
    def read(typed):
        if unknown := [word for word in typed.split(",") if word not in choices]:
            raise argparse.ArgumentTypeError(f"{unknown[0]!r} is not one of {', '.join(choices)}")
        return typed.split(",")

    return {"type": read, "default": list(choices), "metavar": ",".join(choices)}


def read_options():
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", default=["comparison"], metavar="NAME", help=", ".join(NAMES))
    add("--quick", action="store_true", help="a shorter comparison; the others, smaller")
    add("--chart", type=Path, metavar="SVG", help="measure nothing, and draw the saved results")
    add("--out", type=Path, default=KEPT, help="the folder for the results")
    add = parser.add_argument_group("the comparison's load").add_argument
    add("--servers", **some_of(comparison.CONTENDERS))
    add("--parts", **some_of(comparison.PARTS))
    add("--tables", type=int, default=100)
    add("--rate", type=int, default=500, help="moves a second, for latency")
    add("--repeats", type=int, default=5)
    add("--warm-up", type=float, help="in seconds: 3, or 2 with --quick")
    add("--seconds", type=float, help="of each part: 5, or 2 with --quick")
    add = parser.add_argument_group("the neighbour").add_argument
    add("--cases", **some_of(neighbour.CASES) | {"metavar": "A,B"}, help=", ".join(neighbour.CASES))
    add("--store", choices=("sqlite", "redis"), default="sqlite")
    options = parser.parse_args()
    options.seconds = options.seconds or (2 if options.quick else 5)
    options.warm_up = options.warm_up or (2 if options.quick else 3)
    if unknown := [name for name in options.names if name not in NAMES]:
        parser.error(f"there is no measurement {unknown[0]!r}")
    return options


def measure(name, options):
    if name == "neighbour":
        return neighbour.measure(options.cases, options.store, options.seconds)
    return comparison.measure(options) if name == "comparison" else OTHERS[name](options.quick)


def measure_each(options):
    failed = []
    options.out.mkdir(parents=True, exist_ok=True)
    server_core()
    for name in options.names:
        try:
            figures = measure(name, options)
        except Exception:
            # The others have been waited for too long to be lost with it.
            traceback.print_exc()
            failed.append(name)
        else:
            line = json.dumps(rounded(figures))
            (options.out / f"{name}.json").write_text(line + "\n")
            print(line, flush=True)
            if name == "neighbour" and figures["missed"]:
                failed.append(f"neighbour ({', '.join(figures['missed'])})")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    options = read_options()
    if options.chart:
        chart.draw(options.out, options.chart)
    else:
        measure_each(options)
