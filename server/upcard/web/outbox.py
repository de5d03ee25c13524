import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from upcard.web.wire import wire_of

# A reader this far behind is spared the frames that newer ones make needless.
_BEHIND = 32
TRY_AGAIN_LATER = 1013


class Outbox:
    """What waits to be written to one socket, so that no table ever waits for a reader."""

    __slots__ = ("_close_code", "_frames", "_socket", "_write_now", "_writer")

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._frames: list[tuple[bytes, str | None]] = []
        self._writer: asyncio.Task[None] | None = None
        self._close_code: int | None = None
        wire = wire_of(socket.scope)
        self._write_now: Callable[[bytes], bool] = wire.write_now if wire else lambda _: False

    @property
    def behind(self) -> bool:
        return len(self._frames) >= _BEHIND

    def put(self, frame: bytes, kind: str | None = None) -> None:
        if self._close_code is not None or (self._writer is None and self._write_now(frame)):
            return
        self._frames.append((frame, kind))
        if len(self._frames) > _BEHIND:
            self._skip_outdated()
        if len(self._frames) > 8 * _BEHIND:
            self._frames.clear()
            self.close(TRY_AGAIN_LATER)
        self._wake()

    def close(self, code: int) -> None:
        """Close the socket after the frames that wait."""
        if self._close_code is None:
            self._close_code = code
            self._wake()

    async def flush(self) -> None:
        if self._writer:
            await self._writer

    def _skip_outdated(self) -> None:
        newest = {kind: position for position, (_, kind) in enumerate(self._frames)}
        self._frames = [
            (frame, kind)
            for position, (frame, kind) in enumerate(self._frames)
            if kind is None or newest[kind] == position
        ]

    def _wake(self) -> None:
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        # Starlette raises RuntimeError for a send after the peer has closed.
        with suppress(WebSocketDisconnect, RuntimeError, OSError):
            while self._frames:
                await self._socket.send_text(self._frames.pop(0)[0].decode())
            if self._close_code is not None:
                await self._socket.close(self._close_code)
        self._writer = None
