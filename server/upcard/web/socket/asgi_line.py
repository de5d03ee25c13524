import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets import CloseCode

from upcard.web.socket.backlog import Backlog
from upcard.web.socket.line import Take


class AsgiLine:
    """A `Line` by plain ASGI, for a server that does not hand its sockets over."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._backlog = Backlog()
        self._writer: asyncio.Task[None] | None = None
        self._close_code: int | None = None
        self._wanted = asyncio.Event()

    async def listen(self, take: Take, end: Callable[[], None]) -> None:
        try:
            while (message := await self._socket.receive())["type"] == "websocket.receive":
                text = message.get("text")
                while not (self._close_code or take(None if text is None else text.encode())):
                    self._wanted.clear()
                    await self._wanted.wait()
                if self._writer:
                    await self._writer
        finally:
            end()

    def offer_again(self) -> None:
        self._wanted.set()

    def send_now(self, frame: bytes) -> bool:
        return False

    def send(self, frame: bytes, kind: str | None = None) -> None:
        if not self._close_code:
            if not self._backlog.add(frame, kind):
                self.close(CloseCode.TRY_AGAIN_LATER)
            self._wake()

    def close(self, code: int) -> None:
        if not self._close_code:
            self._close_code = code
            self._wanted.set()
            self._wake()

    def _wake(self) -> None:
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        # Starlette raises RuntimeError for a send after the peer has closed.
        with suppress(WebSocketDisconnect, RuntimeError, OSError):
            for frame in self._backlog.drain():
                await self._socket.send_text(frame.decode())
            if self._close_code:
                await self._socket.close(self._close_code)
        self._writer = None
