"""The only code that touches uvicorn's internals. Without it, sockets take the plain ASGI path."""

from functools import lru_cache

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

EXTENSION = "upcard.wire"


class Wire(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            self.scope["extensions"][EXTENSION] = {"write_now": self.write_now}

    def write_now(self, text: bytes) -> bool:
        """Write a frame with no task and no await, unless the reader is behind or gone."""
        if self.close_sent or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.transport.write(_framed(text))
        return True

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._let_go()

    def shutdown(self) -> None:
        super().shutdown()
        self._let_go()

    def _let_go(self) -> None:
        # A transport closes only once its buffer is empty, which for a stalled reader is never.
        if self.transport.get_write_buffer_size():
            self.transport.abort()


@lru_cache(maxsize=1)
def _framed(text: bytes) -> bytes:
    """A broadcast writes the same text to one socket after another."""
    return Frame(Opcode.TEXT, text).serialize(mask=False)
