"""What can go wrong. Each fault says whether it struck, and leaves everything running."""

import asyncio
import signal
from collections import Counter, defaultdict

from tests.support.redis_server import freeze

# Only a commit that ends a round holds a win count, with its board.
_ENDS_A_ROUND = b'"custom",false,['
_CHANCE_SECONDS = 170


class Faults:
    def __init__(self, casino):
        self.struck = Counter()
        self._casino = casino
        self._processes = defaultdict(asyncio.Lock)

    async def storm(self, counts, rng, pause):
        """Strike so many times with each fault, in the seed's order, overlapping."""
        plan = list(Counter(counts).elements())
        rng.shuffle(plan)
        async with asyncio.TaskGroup() as group:
            for name in plan:
                group.create_task(self.strike(name, type(rng)(rng.random())))
                await asyncio.sleep(rng.uniform(0, 2 * pause))

    async def strike(self, name, rng):
        fault = getattr(self, name)
        async with asyncio.timeout(_CHANCE_SECONDS):
            while not await fault(rng.choice(self._casino.nodes), rng):  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        self.struck[name] += 1

    async def kill_node(self, node, rng):
        async with self._processes[node]:
            node.kill()
            await self._start(node)
        return True

    async def restart_node(self, node, rng):
        async with self._processes[node]:
            assert await asyncio.to_thread(node.stop) == 0
            await self._start(node)
        return True

    async def freeze_node(self, node, rng, seconds=None):
        """For less than a lease, or for more."""
        async with self._processes[node]:
            freeze(node.process)
            await asyncio.sleep(seconds or rng.uniform(0.5, 6.5))
            node.process.send_signal(signal.SIGCONT)
        return True

    async def kill_redis(self, node, rng):
        async with self._processes["redis"]:
            self._casino.redis.kill()
            await asyncio.sleep(rng.uniform(0, 1))
            await asyncio.to_thread(self._casino.redis.start)
        return True

    async def drop_reply(self, node, rng):
        return await node.link.drop_reply(seconds=0.5)

    async def late_write(self, node, rng):
        """The end of a round reaches Redis after its node has given up and play has gone on."""
        if not (caught := await node.link.hold_back(_ENDS_A_ROUND, seconds=0.5)):
            return False
        await asyncio.sleep(rng.uniform(3, 5))
        return await node.link.deliver(caught)

    async def cut_subscription(self, node, rng):
        return node.link.cut_subscription()

    async def silence_subscription(self, node, rng):
        return node.link.silence_subscription()

    async def cut_client(self, node, rng):
        return rng.choice(self._casino.witnesses).cut()

    async def stall_client(self, node, rng):
        return await rng.choice(self._casino.witnesses).stall(rng.uniform(0.5, 6))

    async def _start(self, node):
        # A node does not start without its Redis.
        async with self._processes["redis"]:
            await asyncio.to_thread(node.start)
