"""Faults to plant in a server, to show that the checker would notice, and a trap to kill it."""

import os
import signal
from contextlib import suppress
from pathlib import Path

from upcard.node.actor.ledger import Ledger
from upcard.store.interface import TableStore
from upcard.store.redis import script
from upcard.store.redis.script import Connections
from upcard.table.formats import stages


def no_fencing():
    def without_fences(pool, source):
        kept = [line for line in source.splitlines() if "if tonumber(stored[" not in line]
        assert len(kept) == len(source.splitlines()) - 3
        return Connections(pool, "\n".join(kept))

    script.Connections = without_fences


def tell_first():
    async def commit(tables, commit):
        tables._commits.submit(commit).add_done_callback(lambda write: write.exception())
        return True

    TableStore.commit = commit


def one_too_many_through():
    race = stages._race
    stages._race = lambda table, stacks, places: race(table, stacks, places + 1)


def trap(folder):
    """The node that takes the file `before-cut` dies just before it commits a cut, and so on."""
    commit = Ledger.commit

    def spring(side, change):
        for event in change.events:
            with suppress(FileNotFoundError):
                Path(folder, f"{side}-{event.type}").rename(Path(folder, f"sprung-{os.getpid()}"))
                os.kill(os.getpid(), signal.SIGKILL)

    async def commit_or_die(ledger, change, *more):
        spring("before", change)
        await commit(ledger, change, *more)
        spring("after", change)

    Ledger.commit = commit_or_die
