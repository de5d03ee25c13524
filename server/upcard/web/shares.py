"""An address's share of this node's time and memory. `limits.py` counts across all nodes."""

import asyncio
import ipaddress
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import lru_cache
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection

from upcard.node.throttle import Slot, Throttle
from upcard.protocol.refusals import Code, Refusal
from upcard.words import say

# Two for each phone of a full party, and some to spare. Its files do not pile up: see `serving`.
REQUESTS_AT_ONCE = 512
# How many of each costly kind are served at a time. A long history can be megabytes.
HISTORIES_AT_ONCE = 16
LONG_HISTORIES_AT_ONCE = 4
STUDIES_AT_ONCE = 2
PROGRESS_AT_ONCE = 8
WAITING_SECONDS = 20
OVERSIZED_MESSAGES_AT_ONCE = 4

_MOST_WAITING_REFUSALS = 1024
_REMEMBERED_SECONDS = 60
_SLOT = "upcard.slot"


class Share:
    """One address's limits. Separate throttles keep its moves from waiting on its page loads."""

    def __init__(self) -> None:
        # New connections, their bytes, and refusals.
        self.traffic = Throttle(at_once=1, burst_seconds=0.25)
        self.requests = Throttle(at_once=1, burst_seconds=1)
        # Enough for a full party to bet and be ready within one second, on a slow disk too.
        self.commands = Throttle(at_once=16, burst_seconds=0.5)
        self.open_requests = 0
        self.histories = asyncio.Semaphore(HISTORIES_AT_ONCE)
        self.long_histories = asyncio.Semaphore(LONG_HISTORIES_AT_ONCE)
        self.studies = asyncio.Semaphore(STUDIES_AT_ONCE)
        self.progress = asyncio.Semaphore(PROGRESS_AT_ONCE)
        # The sockets that are part of the way through a message too large to be a command.
        self.oversized: set[object] = set()


class Shares:
    def __init__(self, enforced: bool) -> None:
        self._enforced = enforced
        self._in_use: WeakValueDictionary[str, Share] = WeakValueDictionary()
        # Keeps recent shares alive, so that an address cannot reset its usage by reconnecting.
        self._recent: set[Share] = set()

    def of(self, address: str) -> Share | None:
        """The address's share, or None under --no-rate-limits."""
        if not self._enforced:
            return None
        share = self._in_use.get(address) or self._in_use.setdefault(address, Share())
        self._recent.add(share)
        return share

    @asynccontextmanager
    async def serving(
        self, connection: HTTPConnection, is_file: bool = False
    ) -> AsyncIterator[None]:
        """Wrap a request or a socket's handshake, which waits for its slot or is refused.

        Files go first. Each page asks for six at once, which would else wait behind 200 pages.
        """
        share = self.of(address_of(connection))
        slot = connection.scope[_SLOT] = Slot(share.requests if share else None)
        if share is None:
            yield
            return
        if share.open_requests >= REQUESTS_AT_ONCE:
            await _pace_refusal(share.traffic)
            raise Refusal(
                Code.TOO_MANY,
                say("too-many-at-once", most=REQUESTS_AT_ONCE),
            )
        share.open_requests += 1
        try:
            await slot.take(goes_first=is_file)
            yield
        finally:
            share.open_requests -= 1
            slot.end()

    @asynccontextmanager
    async def one_of(
        self, connection: HTTPConnection, places: Callable[[Share], asyncio.Semaphore]
    ) -> AsyncIterator[None]:
        """Wrap costly work, of which an address may run only a few at once."""
        async with AsyncExitStack() as held:
            if share := self.of(address_of(connection)):
                try:
                    async with slot_of(connection).aside(), asyncio.timeout(WAITING_SECONDS):
                        await held.enter_async_context(places(share))
                except TimeoutError:
                    raise Refusal(
                        Code.TOO_MANY,
                        say("too-many-alike"),
                    ) from None
            yield

    async def forget_the_departed(self) -> None:
        while True:
            await asyncio.sleep(_REMEMBERED_SECONDS)
            self._recent.clear()


def slot_of(connection: HTTPConnection) -> Slot:
    slot: Slot = connection.scope[_SLOT]
    return slot


def address_of(connection: HTTPConnection) -> str:
    return limit_key(connection.client.host if connection.client else "")


@lru_cache(maxsize=1024)
def limit_key(host: str) -> str:
    """The address that limits are counted under: an IPv4 address, or an IPv6 /64."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    # One subscriber has a whole /64.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


async def _pace_refusal(throttle: Throttle) -> None:
    """Throttle refusals too: they cost time, and a client refused at once retries at once."""
    if throttle.waiting < _MOST_WAITING_REFUSALS:
        slot = Slot(throttle)
        try:
            await slot.take()
        finally:
            asyncio.get_running_loop().call_soon(slot.end)
