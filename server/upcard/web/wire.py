"""The only code that touches uvicorn's internals. Without it, sockets take the plain ASGI path."""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from starlette.types import Message, Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request

_EXTENSION = "upcard.wire"
# From RFC 6455, section 5.2.
_WHOLE_TEXT, _MASKED, _TWO_BYTE_LENGTH = 0x81, 0x80, 126

# A transport closes only once its buffer is empty, which for a stalled reader is never.
STALLED_SECONDS = 30.0
_LAST_WORDS_SECONDS = 0.1
_MOST_UNREAD_BYTES = 1 << 20
_MOST_UNSENT_BYTES = 1 << 14
_MOST_FRAGMENTS = 8192


class _Mailbox:
    """As much of asyncio.Queue as uvicorn uses, for one reader, in 3 kB less."""

    __slots__ = ("_arrival", "_messages")

    def __init__(self) -> None:
        self._messages: list[Message] = []
        self._arrival: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._messages

    def put_nowait(self, message: Message) -> None:
        self._messages.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> Message:
        while not self._messages:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._messages.pop(0)


class Wire(WebSocketsSansIOProtocol):
    # Offered each text frame that has none ahead of it. If it declines, ASGI delivers the frame.
    take_now: Callable[[bytes], bool] | None = None
    _between_frames = True
    _reader_is_behind = False
    _unsent = b""
    _stall_timer: asyncio.TimerHandle | None = None

    def __init__(self, *arguments: Any, **options: Any) -> None:  # noqa: ANN401
        super().__init__(*arguments, **options)
        self.queue = _Mailbox()  # type: ignore[assignment]

    def forget_handshake(self) -> None:
        """The request and the response are a fifth of what a socket costs."""
        self.request.headers.clear()
        del self.request, self.response
        self.scope["headers"].clear()  # type: ignore[attr-defined]

    def data_received(self, data: bytes) -> None:
        """A command mostly comes as one small frame in one read, which needs no parser."""
        if self.handshake_initiated and self._between_frames:
            mask_at = _mask_position(data)
            # After any other read, only the parser knows where the next frame starts.
            self._between_frames = mask_at is not None
            in_order = self.queue.empty() and not self.frames and not self.close_sent
            if mask_at and data[0] == _WHOLE_TEXT and in_order and self.take_now:
                text = apply_mask(data[mask_at + 4 :], data[mask_at : mask_at + 4])
                if text.isascii() and self.take_now(text):
                    return
        super().data_received(data)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            self.scope["extensions"][_EXTENSION] = {"wire": self}

    def write_now(self, text: bytes) -> bool:
        """Send a frame with no task and no await, unless the reader is behind.

        Frames wait for the end of this turn of the loop, and then leave in one system call.
        """
        if self._reader_is_behind:
            return False
        if self._unsent:
            self._unsent += _framed(text)
            if len(self._unsent) > _MOST_UNSENT_BYTES:
                self.flush()
            return True
        if not _waiting:
            self.loop.call_soon(_write_all)
        _waiting.append(self)
        self._unsent = _framed(text)
        return True

    def flush(self) -> None:
        frames, self._unsent = self._unsent, b""
        if frames and not self.close_sent and not self.transport.is_closing():
            self.transport.write(frames)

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
        self._reader_is_behind = True
        self._start_stall_timer()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._reader_is_behind = False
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
        # Without these two cycles, a closed socket is freed with no help from the collector.
        self.conn.parser.close()
        if hasattr(self, "scope"):
            self.scope["extensions"].clear()

    def shutdown(self) -> None:
        self.flush()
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


_waiting: list[Wire] = []


def _write_all() -> None:
    wires = _waiting.copy()
    _waiting.clear()
    for wire in wires:
        wire.flush()


def wire_of(scope: Scope) -> Wire | None:
    wire: Wire | None = scope.get("extensions", {}).get(_EXTENSION, {}).get("wire")
    return wire


def _mask_position(data: bytes) -> int | None:
    """Where the mask starts, if the data is exactly one masked frame of under 64 kB."""
    if len(data) < 6:
        return None
    length = data[1] - _MASKED
    if length == _TWO_BYTE_LENGTH:
        return 4 if len(data) == 8 + int.from_bytes(data[2:4]) else None
    return 2 if length < _TWO_BYTE_LENGTH and len(data) == 6 + length else None


@lru_cache(maxsize=1)
def _framed(text: bytes) -> bytes:
    """A broadcast writes the same text to one socket after another."""
    if len(text) < _TWO_BYTE_LENGTH:
        return bytes((_WHOLE_TEXT, len(text))) + text
    if len(text) < 1 << 16:
        return bytes((_WHOLE_TEXT, _TWO_BYTE_LENGTH)) + len(text).to_bytes(2) + text
    return Frame(Opcode.TEXT, text).serialize(mask=False)
