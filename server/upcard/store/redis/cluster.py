"""Leases and messages between the nodes on one Redis."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from redis.asyncio.client import PubSub

from upcard.store.backup import new_store_id
from upcard.store.interface import Cluster, Lease, Setting
from upcard.store.log_limit import warn_seldom
from upcard.store.records import FORMAT, StoreUnavailable
from upcard.store.redis.script import Argument, Script

LEASE_SECONDS = 3.0
RENEW_SECONDS = 0.5

# Free memory needed to join. With room for only one commit, Redis would fail again at once.
_HEADROOM_BYTES = 1 << 20

# A message's first byte says what it is.
_MESSAGE, _ECHO, _NODE_LEFT = b"m", b"e", b"f"


class RedisLease(Lease):
    """A lease counts as renewed only when the renewal's echo comes back by pub/sub.

    So a node that receives no messages loses its lease, like one that is frozen or cut off.
    """

    def __init__(self, script: Script, subscription: PubSub) -> None:
        self.node_id = secrets.token_hex(8)
        self._script = script
        self._subscription = subscription
        # Channels, unlike keys, are shared by all the databases of a Redis.
        self._everyone = f"all:{script.redis.connection_pool.connection_kwargs.get('db', 0)}"
        self._current_until = time.monotonic() + LEASE_SECONDS
        self._outgoing: list[Argument] = []
        self._has_outgoing = asyncio.Event()
        self._renewal_due = asyncio.Event()

    @property
    def is_current(self) -> bool:
        return time.monotonic() < self._current_until

    def send(self, node_id: str | None, message: bytes) -> None:
        self._outgoing += [node_id or self._everyone, _MESSAGE + message]
        self._has_outgoing.set()

    async def begin(self) -> None:
        channels = [f"upcard:node:{name}" for name in (self.node_id, self._everyone)]
        with self._script.translating_errors():
            async with asyncio.timeout(LEASE_SECONDS):
                await self._subscription.subscribe(*channels)
                for _ in channels:
                    await self._subscription.get_message(timeout=None)
        await self._script.call_at_once("take_room", self.node_id, _HEADROOM_BYTES)
        joining = "join", self.node_id, LEASE_SECONDS, FORMAT, new_store_id()
        if await self._script.call_at_once(*joining):
            warn_seldom(f"Redis at {self._script.name} has lost our data, and starts empty.")

    async def keep(
        self, receive: Callable[[bytes], None], note_live_nodes: Callable[[set[str]], None]
    ) -> None:
        loops = self._listen(receive), self._renew(note_live_nodes), self._publish()
        tasks = [asyncio.create_task(loop) for loop in loops]
        try:
            await asyncio.gather(*tasks)
        finally:
            self._current_until = 0
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def end(self) -> None:
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(RENEW_SECONDS):
                await self._script.call_at_once("leave", self.node_id, self._everyone, _NODE_LEFT)

    async def _listen(self, receive: Callable[[bytes], None]) -> None:
        while True:
            with self._script.translating_errors():
                message = await self._subscription.get_message(timeout=None)
            if message is None:
                continue
            # redis-py subscribes again by itself, and hides that messages were lost meanwhile.
            if message["type"] != "message":
                raise self._lost("the subscription was interrupted")
            if not self.is_current:
                raise self._lost("the lease has lapsed")
            kind, body = message["data"][:1], message["data"][1:]
            if kind == _MESSAGE:
                receive(body)
            elif kind == _ECHO:
                self._current_until = max(self._current_until, float(body) + LEASE_SECONDS)
            else:
                self._renewal_due.set()

    async def _renew(self, note_live_nodes: Callable[[set[str]], None]) -> None:
        while self.is_current:
            self._renewal_due.clear()
            echo = _ECHO + str(time.monotonic()).encode()
            rows = await self._script.call_at_once("renew", self.node_id, LEASE_SECONDS, echo)
            if self.node_id not in (live := {row.decode() for row in rows}):
                break
            note_live_nodes(live)
            with suppress(TimeoutError):
                async with asyncio.timeout(RENEW_SECONDS):
                    await self._renewal_due.wait()
        raise self._lost("the lease has lapsed")

    async def _publish(self) -> None:
        while await self._has_outgoing.wait():
            self._has_outgoing.clear()
            batch, self._outgoing = self._outgoing, []
            await self._script.call_at_once("publish", *batch)

    def _lost(self, why: str) -> StoreUnavailable:
        return StoreUnavailable(f"Lost touch with Redis at {self._script.name}: {why}.")


class RedisCluster(Cluster):
    def __init__(self, script: Script) -> None:
        self._script = script

    @asynccontextmanager
    async def join(self) -> AsyncIterator[Lease]:
        # A master that was demoted keeps its connections, while its name goes to the new one.
        self._script.reconnect()
        async with self._script.redis.pubsub() as subscription:
            lease = RedisLease(self._script, subscription)
            await lease.begin()
            try:
                yield lease
            finally:
                await lease.end()

    async def spend(self, counter: str, amount: int, seconds: float) -> int:
        return int(await self._script("spend", counter, amount, int(seconds * 1000)))

    async def hold(self, gauge: str, node_id: str, amount: int) -> int:
        return int(await self._script("hold", gauge, node_id, amount))

    async def live_nodes(self) -> set[str]:
        return {id.decode() for id in await self._script("live_nodes")}

    async def setting(self, name: Setting) -> str:
        return (await self._script("setting", name) or b"").decode()

    async def change_setting(self, name: Setting, value: str) -> None:
        await self._script("change_setting", name, value)
