"""One connection, from when it is accepted until it closes or becomes a WebSocket."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from upcard.web.http.bounded_http import BoundedHttp
from upcard.web.shares import Share
from upcard.web.small_reads import SmallReads

# The event loop holds its tasks only weakly.
_opening: set[asyncio.Task[None]] = set()


class Connection(SmallReads):
    """Sets up the connection and parses each read when its address's throttle allows.

    A trusted proxy has no `share`, and is not throttled.
    """

    def __init__(
        self,
        accepted: socket.socket,
        share: Share | None,
        make_http: Callable[[], BoundedHttp],
        gone: Callable[["Connection"], None],
    ) -> None:
        self._socket = accepted
        self._share = share
        self._make_http = make_http
        self._gone = gone
        self._http: BoundedHttp | None = None
        self._unread = b""
        self._is_opening = self._is_dropped = False

    @property
    def is_open(self) -> bool:
        return self._http is not None

    @property
    def is_idle(self) -> bool:
        return self._http is None or self._http.is_idle

    def open(self) -> None:
        if self._has_turn(self.open):
            self._is_opening = True
            _opening.add(task := asyncio.create_task(self._connect()))
            task.add_done_callback(_opening.remove)

    def drop(self) -> None:
        self._is_dropped = True
        self._end()
        if self._http:
            self._http.transport.abort()
        elif not self._is_opening:
            self._socket.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._http = self._make_http()
        self._http.connection_made(cast(asyncio.Transport, transport))
        self._end_turn()

    def data_received(self, data: bytes) -> None:
        assert self._http
        self._unread += data
        if self._has_turn(self._read):
            self._read()
        else:
            self._http.flow.pause_reading()

    def pause_writing(self) -> None:
        assert self._http
        self._http.pause_writing()

    def resume_writing(self) -> None:
        assert self._http
        self._http.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._end()
        if self._http:
            self._http.connection_lost(exc)

    async def _connect(self) -> None:
        with suppress(OSError):
            # asyncio sets TCP_NODELAY only if the listening socket was created with IPPROTO_TCP.
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            await asyncio.get_running_loop().connect_accepted_socket(lambda: self, self._socket)
        self._is_opening = False
        if self._is_dropped or not self._http:
            self.drop()

    def _read(self) -> None:
        assert self._http
        data, self._unread, transport = self._unread, b"", self._http.transport
        if not transport.is_closing():
            self._http.flow.resume_reading()
            self._http.data_received(data)
        self._end_turn()
        if not transport.is_closing() and transport.get_protocol() is not self:
            self._end()

    def _has_turn(self, on_turn: Callable[[], None]) -> bool:
        return not self._share or self._share.traffic.enter(self, on_turn)

    def _end_turn(self) -> None:
        if self._share:
            self._share.traffic.leave(self)

    def _end(self) -> None:
        self._end_turn()
        self._gone(self)
