"""Accepts connections, and drops idle ones when there is no room for more.

We do not use the event loop's own server. When file descriptors run out, uvloop's silently turns
everyone away, and on Windows one failed accept closes the port for good.
"""

import asyncio
import errno
import logging
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from upcard.web.http.accepted import Connection
from upcard.web.http.bounded_http import BoundedHttp
from upcard.web.http.trusted_proxies import Proxies
from upcard.web.shares import Shares, limit_key

log = logging.getLogger(__name__)

CONNECTIONS_PER_ADDRESS = 640
CONNECTIONS_PER_NODE = 4096

# File descriptors kept for the store, the workers, and sockets that are opening or closing.
_SPARE_FILES = 192
_BACKLOG = 2048
_ACCEPTED_AT_ONCE = 16
_RETRY_SECONDS = 0.02
_WARNING_SECONDS = 600
_OUT_OF_FILES = errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM


def files_for_visitors() -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if allowed < 0 else max(allowed - _SPARE_FILES, allowed // 2)


class Listener:
    def __init__(
        self,
        make_http: Callable[[], BoundedHttp],
        open_sockets: Callable[[], int],
        shares: Shares,
        proxies: Proxies,
    ) -> None:
        """`open_sockets` counts WebSockets, which use descriptors too but are never dropped."""
        self._make_http = make_http
        self._open_sockets = open_sockets
        self._shares = shares
        self._proxies = proxies
        self._files = files_for_visitors()
        # Oldest first.
        self._by_address: dict[str, dict[Connection, None]] = {}
        self._count = 0
        self._quiet_until = 0.0

    async def accept(self, port: socket.socket) -> None:
        port.setblocking(False)
        port.listen(_BACKLOG)
        while True:
            try:
                self._take(*await asyncio.get_running_loop().sock_accept(port))
                with suppress(BlockingIOError):
                    for _ in range(_ACCEPTED_AT_ONCE - 1):
                        self._take(*port.accept())
                await asyncio.sleep(0)
            except OSError as error:
                # Any other error means that one connection was aborted before we accepted it.
                if error.errno in _OUT_OF_FILES:
                    self._make_room(f"The server cannot take a connection: {error.strerror}.")
                await asyncio.sleep(_RETRY_SECONDS if error.errno in _OUT_OF_FILES else 0)

    def drop_the_unopened(self) -> None:
        for connections in list(self._by_address.values()):
            for connection in [one for one in connections if not one.is_open]:
                connection.drop()

    def _take(self, accepted: socket.socket, peer: tuple[str, int]) -> None:
        address = limit_key(peer[0])
        share = None if peer[0] in self._proxies else self._shares.of(address)
        if share and len(self._by_address.get(address, ())) >= CONNECTIONS_PER_ADDRESS:
            self._drop_one(address)
        elif self._count + self._open_sockets() >= self._files:
            self._make_room("The server has run out of files: raise its limit (ulimit -n).")
        elif self._count >= CONNECTIONS_PER_NODE:
            self._make_room(f"The server has {CONNECTIONS_PER_NODE} HTTP connections.")
        connection = Connection(accepted, share, self._make_http, partial(self._forget, address))
        self._by_address.setdefault(address, {})[connection] = None
        self._count += 1
        connection.open()

    def _make_room(self, why: str) -> None:
        if time.monotonic() >= self._quiet_until:
            log.warning("%s It drops connections of the address that has most.", why)
        self._quiet_until = time.monotonic() + _WARNING_SECONDS
        if self._by_address:
            self._drop_one(max(self._by_address, key=lambda one: len(self._by_address[one])))

    def _drop_one(self, address: str) -> None:
        connections = self._by_address[address]
        next((one for one in connections if one.is_idle), next(iter(connections))).drop()

    def _forget(self, address: str, connection: Connection) -> None:
        if connection in (connections := self._by_address.get(address, {})):
            del connections[connection]
            self._count -= 1
            if not connections:
                del self._by_address[address]
