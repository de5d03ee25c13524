"""The only code that touches uvicorn's internals. Without it, sockets take the plain ASGI path."""

import asyncio
from functools import lru_cache

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

EXTENSION = "upcard.wire"

# A transport closes only once its buffer is empty, which for a stalled reader is never.
STALLED_SECONDS = 30.0
_LAST_WORDS_SECONDS = 0.1
_MOST_UNREAD_BYTES = 1 << 20
_MOST_FRAGMENTS = 8192


class Wire(WebSocketsSansIOProtocol):
    _stall_timer: asyncio.TimerHandle | None = None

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

    def handle_ping(self) -> None:
        # uvicorn answers every ping, however many answers are still unread.
        if self.transport.get_write_buffer_size() > _MOST_UNREAD_BYTES:
            self.transport.abort()
        elif not self.transport.is_closing():
            super().handle_ping()

    def handle_cont(self, event: Frame) -> None:
        # Empty fragments count nothing towards a message's size, and uvicorn keeps them all.
        if len(self.frames) >= _MOST_FRAGMENTS:
            self.transport.abort()
        else:
            super().handle_cont(event)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._start_stall_timer()

    def resume_writing(self) -> None:
        super().resume_writing()
        if not self.transport.is_closing():
            self._stop_stall_timer()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        self._start_stall_timer()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._start_stall_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_stall_timer()

    def shutdown(self) -> None:
        # uvicorn would write its close frame even to a transport that has been aborted.
        if not self.transport.is_closing():
            super().shutdown()
        self.loop.call_later(_LAST_WORDS_SECONDS, self.transport.abort)

    def _start_stall_timer(self) -> None:
        if not self._stall_timer and not self.disconnected:
            self._stall_timer = self.loop.call_later(STALLED_SECONDS, self.transport.abort)

    def _stop_stall_timer(self) -> None:
        if self._stall_timer:
            self._stall_timer.cancel()
            self._stall_timer = None


@lru_cache(maxsize=1)
def _framed(text: bytes) -> bytes:
    """A broadcast writes the same text to one socket after another."""
    return Frame(Opcode.TEXT, text).serialize(mask=False)
