"""The network between one node and Redis, which fails when told to."""

import asyncio
from contextlib import contextmanager, suppress

from anyio.from_thread import start_blocking_portal


class RedisLink:
    def __init__(self, redis_port):
        # Where new connections go.
        self.redis_port = redis_port
        self._carriers = set()
        self._subscribers = set()
        self._deaf = set()
        self._trap = None

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        for carrier in self._carriers:
            carrier.cancel()
        await asyncio.gather(*self._carriers, return_exceptions=True)

    def cut_subscription(self):
        for node in self._subscribers:
            node.transport.abort()
        return bool(self._subscribers)

    def silence_subscription(self):
        """It stays open and brings nothing more, while commands still get through."""
        hearing = self._subscribers - self._deaf
        self._deaf |= hearing
        return bool(hearing)

    async def drop_reply(self, seconds):
        """Redis applies the next commit, and the node sees its connection break."""
        caught = await self.hold_back(b"\r\ncommit_all\r\n", seconds)
        return bool(caught) and await self.deliver(caught)

    async def hold_back(self, marker, seconds):
        """The next request with this marker is stuck on its way until `deliver`."""
        if self._trap:
            return None
        self._trap = marker, (caught := asyncio.get_running_loop().create_future())
        await asyncio.wait([caught], timeout=seconds)
        self._trap = None
        return caught.result() if caught.done() else None

    async def deliver(self, caught):
        """Whether Redis ran the request. Its reply goes nowhere."""
        (request, node), reply = caught, b""
        with suppress(OSError):
            reader, writer = await asyncio.open_connection("127.0.0.1", self.redis_port)
            try:
                writer.write(request)
                reply = await reader.read(1)
            finally:
                writer.transport.abort()
        node.transport.abort()
        return reply == b"$"

    def _accept(self, reader, writer):
        self._carriers.add(carrier := asyncio.create_task(self._carry(reader, writer)))
        carrier.add_done_callback(self._carriers.discard)
        carrier.add_done_callback(lambda _: writer.transport.abort())

    async def _carry(self, from_node, node):
        with suppress(OSError, EOFError):
            from_redis, redis = await asyncio.open_connection("127.0.0.1", self.redis_port)
            replies = asyncio.create_task(self._carry_replies(from_redis, node))
            try:
                await self._carry_requests(from_node, node, redis)
            finally:
                replies.cancel()
                redis.transport.abort()
                self._subscribers.discard(node)

    async def _carry_requests(self, from_node, node, redis):
        while True:
            request = await _read_request(from_node)
            if b"SUBSCRIBE" in request[:32]:
                self._subscribers.add(node)
            if self._trap and self._trap[0] in request and not self._trap[1].done():
                self._trap[1].set_result((request, node))
            elif not redis.is_closing():
                redis.write(request)

    async def _carry_replies(self, from_redis, node):
        with suppress(OSError):
            while (data := await from_redis.read(1 << 16)) and not node.is_closing():
                if node not in self._deaf:
                    node.write(data)
        node.transport.abort()


@contextmanager
def link_in_a_thread(redis_port):
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(RedisLink(redis_port)) as link,
    ):
        yield link


async def _read_request(reader):
    """A Redis request is a count, and then that many strings, each after its length."""
    parts = [await reader.readuntil(b"\r\n")]
    for _ in range(int(parts[0][1:])):
        parts.append(await reader.readuntil(b"\r\n"))
        parts.append(await reader.readexactly(int(parts[-1][1:]) + 2))
    return b"".join(parts)
