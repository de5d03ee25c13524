"""Shares a simulation among the cores."""

import multiprocessing
import os
import signal
from collections.abc import Generator
from multiprocessing.pool import Pool

from upcard.games.rules import Rules
from upcard.strategy.simulation.stint import Stint, play
from upcard.strategy.simulation.tally import Tally

ROUNDS_A_STINT = 10_000
# The exact style is far slower, and the progress bar should still move.
_EXACT_ROUNDS_A_STINT = 500
_BANKROLL_NOTES = 2_000


def simulate(
    preset: str, rules: Rules, style: str, rounds: int, seed: int, cores: int | None = None
) -> Generator[Tally, None, None]:
    """Yield the tally of each stint (a batch of rounds) in order. Close it to stop early.

    Stints and their seeds do not depend on the number of cores, so neither does the result.
    """
    length = _EXACT_ROUNDS_A_STINT if style == "exact" else ROUNDS_A_STINT
    firsts = range(1, rounds + 1, length)
    every = max(rounds // _BANKROLL_NOTES, 1)
    stints = (
        Stint(preset, rules, style, f"{seed}/{n}", range(n, min(n + length, rounds + 1)), every)
        for n in firsts
    )
    workers = min(cores or _usable_cores(), len(firsts))
    if workers <= 1:
        yield from map(play, stints)
        return
    with _pool(workers) as pool:
        yield from pool.imap(play, stints)


def _pool(workers: int) -> Pool:
    """A pool whose workers ignore Ctrl-C. It reaches them too, but the pool should end them."""
    deaf = signal.SIGINT, signal.SIG_IGN
    # Workers inherit this where the system allows, which covers them until their initializer runs.
    handler = signal.signal(*deaf)
    try:
        return multiprocessing.get_context("spawn").Pool(workers, signal.signal, deaf)
    finally:
        signal.signal(signal.SIGINT, handler)


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
