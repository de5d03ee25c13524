"""Takes an accepted WebSocket's transport away from uvicorn. It depends on uvicorn's internals.

Left with uvicorn, each socket would keep a task, a queue, a parser and its handshake: some 15 kB.
"""

import asyncio

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from upcard.web.shares import Share
from upcard.web.socket.wire import Wire

_EXTENSION = "upcard.handover"


class _NoTransport(asyncio.Transport):
    def close(self) -> None:
        """Do nothing. uvicorn calls this when the app returns, but the socket must stay open."""


class Handover(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            # So that no frame, or half of one, is left behind in uvicorn's parser.
            self.transport.pause_reading()
            self.scope["extensions"][_EXTENSION] = {"give_up": self._give_up}

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._break_cycles()

    def shutdown(self) -> None:
        if self.handshake_complete:
            super().shutdown()
        else:
            # uvicorn would answer 500, and fail in answering again when the app returns.
            self.disconnected = True
            self.transport.close()

    def _give_up(self, share: Share | None) -> Wire:
        self.stop_keepalive()
        self.connections.discard(self)
        self._break_cycles()
        transport, self.transport = self.transport, _NoTransport()
        return Wire(transport, self.connections, share)

    def _break_cycles(self) -> None:
        self.conn.parser.close()
        if hasattr(self, "scope"):
            self.scope["extensions"].clear()


def take_over(scope: Scope, share: Share | None) -> Wire:
    """Call it straight after accepting the socket."""
    wire: Wire = scope["extensions"][_EXTENSION]["give_up"](share)
    return wire
