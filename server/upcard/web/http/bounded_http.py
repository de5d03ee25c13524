"""uvicorn's HTTP, with limits on size and time added. It depends on uvicorn's internals."""

import asyncio
import time
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from upcard.protocol.decoding import MESSAGE_BYTES
from upcard.protocol.refusals import Code, Refusal
from upcard.web.json_api import refuse
from upcard.words import say

HEADER_BYTES = 32 * 1024
MOST_HEADERS = 100
MOST_PIPELINED = 8
# How long a whole request may take to arrive, and how long the peer may stop reading an answer.
PATIENCE_SECONDS = 12.0
ANSWER_SECONDS = 120.0
# Between requests. The proxy must give up first, or it may send a POST just as we close:
# cloudflared reuses a connection for 90 s, and Caddy for 120 s.
IDLE_SECONDS = 130


class _Enough(Exception):
    """Raised from a parser callback, to stop the parser from reading any further."""


class _UnlessClosing:
    """Drops writes to a closing transport. uvloop would raise, before it reports the loss."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self.close, self.is_closing = transport.close, transport.is_closing

    def write(self, data: bytes) -> None:
        if not self.is_closing():
            self._transport.write(data)


class BoundedHttp(HttpToolsProtocol):
    _answering: RequestResponseCycle | None = None
    _answer_by = 0.0
    _timer: asyncio.TimerHandle | None = None
    _timer_seconds: float | None = None
    # From the first byte of a request to its last, and on a new connection.
    _awaits_request = True
    # The bytes of this request so far, less its body. Trailers after a chunked body count too.
    _header_bytes = 0
    _has_enough = False

    @property
    def is_idle(self) -> bool:
        """True unless a complete request is waiting for its answer."""
        return self._answering is None or self._answering.more_body

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()

    def data_received(self, data: bytes) -> None:
        if self._has_enough:
            self.flow.pause_reading()
            return
        self._header_bytes += len(data)
        # Blank lines begin no message, but must not keep the connection either.
        self._await_request(True)
        super().data_received(data)
        if self._header_bytes > HEADER_BYTES:
            self.refuse(_headers_too_large())

    def on_header(self, name: bytes, value: bytes) -> None:
        if len(self.headers) == MOST_HEADERS:
            self.refuse(_headers_too_large())
            raise _Enough
        super().on_header(name, value)

    def on_message_begin(self) -> None:
        if len(self.pipeline) + 1 == MOST_PIPELINED:
            # HTTP requires a client that pipelines to resend the requests that were not answered.
            self.cycle.keep_alive, self._has_enough = False, True
            raise _Enough
        super().on_message_begin()
        self._await_request(True)

    def on_body(self, body: bytes) -> None:
        self._header_bytes -= len(body)
        super().on_body(body)
        # uvicorn would hold 64 kB for each request that waits its turn. The route reads on.
        if self.cycle and not self.cycle.response_complete and len(self.cycle.body) > MESSAGE_BYTES:
            self.flow.pause_reading()

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        super().on_message_complete()
        self._await_request(False)

    def on_response_complete(self) -> None:
        self._answering = None
        super().on_response_complete()
        self._watch()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._watch()

    def resume_writing(self) -> None:
        super().resume_writing()
        if time.monotonic() < self._answer_by:
            self._watch()

    def send_400_response(self, msg: str) -> None:
        if not self._has_enough:
            self.refuse(Refusal(Code.BAD_REQUEST, say("not-http")))

    def refuse(self, refusal: Refusal) -> None:
        """Send the refusal and close. In the middle of another answer, just close."""
        if not self.transport.is_closing():
            if self.is_idle:
                self.transport.write(last_answer(refusal))
            self.transport.close()

    def handle_websocket_upgrade(self) -> None:
        if self._answering:
            self.transport.abort()
            return
        self._stop_watching()
        # uvloop notices the change from a buffered to a plain protocol only when reading restarts.
        self.transport.pause_reading()
        self.transport.set_protocol(asyncio.Protocol())
        self.transport.resume_reading()
        super().handle_websocket_upgrade()
        # The parser refers back to us. If `garbage.py` has frozen that
        # cycle, it would not be freed.
        del self.parser

    def connection_lost(self, exc: Exception | None) -> None:
        # uvicorn reports the disconnect only to the last pipelined
        # request, not the one being answered.
        if self._answering:
            self._answering.disconnected = True
            self._answering.message_event.set()
        super().connection_lost(exc)
        self._stop_watching()
        self._unset_keepalive_if_required()
        self.pipeline.clear()
        self._answering = self.cycle = None  # type: ignore[assignment]

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:  # noqa: ANN401
        self._answering, self._answer_by = cycle, time.monotonic() + ANSWER_SECONDS
        cycle.transport = cast(asyncio.Transport, _UnlessClosing(self.transport))
        super()._start_asgi_task(cycle, app)

    def _await_request(self, awaited: bool) -> None:
        self._awaits_request = awaited
        self._watch()

    def _watch(self) -> None:
        """Run a timer while the peer has to send or read. A trickle of bytes does not reset it."""
        if not (self.is_idle or self.flow.write_paused):
            self._stop_watching()
            return
        is_owed = self._awaits_request or self.flow.write_paused or self.transport.is_closing()
        seconds = PATIENCE_SECONDS if is_owed else IDLE_SECONDS
        if not self._timer or seconds != self._timer_seconds:
            self._stop_watching()
            self._timer = self.loop.call_later(seconds, self.transport.abort)
            self._timer_seconds = seconds

    def _stop_watching(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


def last_answer(refusal: Refusal) -> bytes:
    response = refuse(refusal)
    headers = [b"%b: %b\r\n" % header for header in response.raw_headers]
    lines = STATUS_LINE[response.status_code], *headers, b"connection: close\r\n\r\n"
    return b"".join([*lines, response.body])


def _headers_too_large() -> Refusal:
    return Refusal(
        Code.TOO_LARGE, say("headers-too-large", headers=MOST_HEADERS, bytes=str(HEADER_BYTES))
    )
