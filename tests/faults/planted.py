"""Faults to plant in a server, to show that the checker would notice."""

from redis.asyncio import Redis

from upcard.store.interface import TableStore


def no_fencing():
    register = Redis.register_script

    def without_fences(redis, script):
        kept = [line for line in script.splitlines() if "if tonumber(stored[" not in line]
        assert len(kept) == len(script.splitlines()) - 3
        return register(redis, "\n".join(kept))

    Redis.register_script = without_fences


def tell_first():
    async def commit(tables, commit):
        tables._commits.submit(commit).add_done_callback(lambda write: write.exception())
        return True

    TableStore.commit = commit
