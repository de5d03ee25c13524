"""How long `upcard --help` and the local game's first prompt take, under a pseudo-terminal."""

import argparse
import json
import resource
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.terminal.pseudo_terminal import Terminal

# Each with what is printed last. The first prompt of `classic` includes a hand's exact odds.
STARTS = {
    "help": (["--help"], b"Commands:"),
    "name_prompt": (["play"], b"\n> "),
    "classic_prompt": (["play", "--name", "Ann", "--seed", "5"], b"Recommended"),
    "vegas_prompt": (["play", "--name", "Ann", "--preset", "vegas"], b"\n> "),
}


def start_once(arguments, awaited, bytecode):
    """Milliseconds on the clock, and of the processor."""
    with tempfile.TemporaryDirectory() as folder:
        environment = {
            "TERM": "xterm-256color",
            "LANG": "C.UTF-8",
            "UPCARD_DATA_DIR": folder,
            "PYTHONPYCACHEPREFIX": bytecode,
        }
        program = Path(sys.executable).with_name("upcard")
        cpu, began = _processor_seconds(), time.perf_counter()
        with closing(Terminal([program, *arguments], environment)) as terminal:
            terminal.wait_until(lambda: awaited in terminal.raw)
            elapsed = time.perf_counter() - began
        return elapsed * 1e3, (_processor_seconds() - cpu) * 1e3


def measure(arguments, awaited, runs, bytecode):
    # The first run compiles the bytecode that pip would have written at installation.
    _, *timed = (start_once(arguments, awaited, bytecode) for _ in range(runs + 1))
    clock, processor = zip(*timed, strict=True)
    return {
        "median_ms": round(statistics.median(clock)),
        "slowest_ms": round(max(clock)),
        "median_cpu_ms": round(statistics.median(processor)),
    }


def _processor_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.startup", description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as bytecode:
        figures = {name: measure(*start, runs, bytecode) for name, start in STARTS.items()}
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
