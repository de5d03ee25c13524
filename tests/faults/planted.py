"""Faults to plant in a server, to show that the checker would notice."""

from upcard.store.interface import TableStore
from upcard.store.redis import script
from upcard.store.redis.script import Connections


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
