"""A proxy on loopback that is as slow as a phone's network, for sockets as for requests."""

import asyncio
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress

ROUND_TRIP = 0.150
DOWN_BITS, UP_BITS = 1_600_000, 750_000
# What a packet carries, and what its TCP and IP headers add.
PAYLOAD, HEADERS = 1448, 52


class Direction:
    """One way across the network. All connections share it, a packet at a time."""

    def __init__(self, bits_a_second):
        self._bits_a_second = bits_a_second
        self._free_at = 0

    async def carry(self, reader, writer):
        flying = asyncio.Queue()

        async def send():
            with suppress(OSError):
                while packet := await reader.read(PAYLOAD):
                    takes = (len(packet) + HEADERS) * 8 / self._bits_a_second
                    sent = self._free_at = max(self._free_at, time.monotonic()) + takes
                    flying.put_nowait((sent + ROUND_TRIP / 2, packet))
                    await asyncio.sleep(sent - takes - time.monotonic())
            flying.put_nowait(None)

        async def deliver():
            while due := await flying.get():
                await asyncio.sleep(due[0] - time.monotonic())
                if not writer.is_closing():
                    writer.write(due[1])

        try:
            await asyncio.gather(send(), deliver())
        finally:
            writer.close()


@contextmanager
def slow_network(port, own_port=0):
    """Gives the port that leads to `port` slowly."""
    down, up = Direction(DOWN_BITS), Direction(UP_BITS)

    async def connect(from_browser, to_browser):
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(ROUND_TRIP)  # TCP's handshake
            from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
            await asyncio.gather(
                up.carry(from_browser, to_server), down.carry(from_server, to_browser)
            )

    async def listen():
        async with await asyncio.start_server(connect, "127.0.0.1", own_port) as listener:
            listening.set_result(listener.sockets[0].getsockname()[1])
            await asyncio.wrap_future(finished)

    # On a thread, as Playwright has this one's event loop.
    listening, finished = Future(), Future()
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, listen())
        try:
            yield listening.result(timeout=10)
        finally:
            finished.set_result(None)
