"""An open WebSocket, driven directly by its transport. Normally it has no task, queue or parser."""

import asyncio
from collections import deque
from typing import Any, Protocol

from websockets import CloseCode

from upcard.web.shares import OVERSIZED_MESSAGES_AT_ONCE, Share
from upcard.web.small_reads import SmallReads
from upcard.web.socket.backlog import Backlog
from upcard.web.socket.framing import PING, Parser, close_frame, is_lone_pong, lone_text, text_frame
from upcard.web.socket.shared_timer import SharedTimer

# A socket that was silent for a whole check is pinged, and dropped after two more.
CHECK_SECONDS = 10.0
_MOST_SILENT_CHECKS = 3
# A transport closes only once its buffer is empty, so a stalled reader is aborted after this.
STALLED_SECONDS = 30.0
CLOSING_SECONDS = 10.0
_LAST_WORDS_SECONDS = 0.1
# Closing sockets hold a file descriptor until the peer closes too. Past this, abort the oldest.
_MOST_CLOSING = 96
# Bytes parsed in one slot of the throttle. A frame has at least six, so this bounds frames too.
_PARSED_A_SLOT = 1024
_OVERSIZED_BYTES = 1 << 15
_MOST_UNREAD_BYTES = 1 << 17
_MOST_UNSENT_BYTES = 1 << 14


class Reader(Protocol):
    """Who gets a wire's messages: a `TableSocket`."""

    def take(self, text: bytes | None) -> bool:
        """Handle a message (None if it was binary), or return False to have it offered again."""

    def leave(self) -> None:
        """The wire is closed, and the last message has been taken."""


class Wire(SmallReads):
    __slots__ = (
        "_abort",
        "_backlog",
        "_closed",
        "_connections",
        "_parser",
        "_reader",
        "_share",
        "_silent_checks",
        "_transport",
        "_unparsed",
        "_unsent",
        "_untaken",
    )

    def __init__(
        self, transport: asyncio.Transport, connections: set[Any], share: Share | None
    ) -> None:
        """The transport must be paused. At shutdown, uvicorn closes everything in `connections`."""
        self._transport = transport
        self._connections = connections
        self._share = share
        self._reader: Reader | None = None
        self._parser: Parser | None = None
        self._untaken: deque[bytes | None] | None = None
        self._unsent = self._unparsed = b""
        # None unless the peer is behind with reading.
        self._backlog: Backlog | None = None
        self._closed = False
        self._silent_checks = 0
        self._abort: asyncio.TimerHandle | None = None
        silence_checks.add(self)
        connections.add(self)
        transport.set_protocol(self)

    def listen(self, reader: Reader) -> None:
        """Offer the reader each message in order, pausing while the peer is behind with reading."""
        self._reader = reader
        self._offer()

    def offer_again(self) -> None:
        """The reader calls this when it is ready for the message that it declined."""
        asyncio.get_running_loop().call_soon(self._offer)

    def send_now(self, frame: bytes) -> bool:
        """Send a frame, or return False if the peer is behind with reading.

        Frames are gathered until the end of this turn of the loop, and leave in one system call.
        """
        if self._backlog:
            return False
        if self._unsent:
            self._unsent += text_frame(frame)
            if len(self._unsent) > _MOST_UNSENT_BYTES:
                self._flush()
            return True
        if not _unflushed:
            asyncio.get_running_loop().call_soon(_flush_all)
        _unflushed.append(self)
        self._unsent = text_frame(frame)
        return True

    def send(self, frame: bytes, kind: str | None = None) -> None:
        if not self._backlog:
            self.send_now(frame)
        elif not self._backlog.add(frame, kind):
            self.close(CloseCode.TRY_AGAIN_LATER)

    def close(self, code: int) -> None:
        """Send a close frame, but wait for the peer to close, or it might lose our last frames."""
        self._untaken = None
        if self._backlog:
            self._unsent += b"".join(map(text_frame, self._backlog.drain()))
        self._say_last(close_frame(code))

    def shutdown(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()
        self._abort_in(_LAST_WORDS_SECONDS)

    def data_received(self, data: bytes) -> None:
        self._silent_checks = 0
        if self._parser or self._unparsed or self._closed:
            self._parse_in_turn(data)
        elif (text := lone_text(data)) is not None:
            if self._untaken or self._backlog or not (self._reader and self._reader.take(text)):
                self._hold([text])
        else:
            self._parse_in_turn(data)

    def pause_writing(self) -> None:
        if not self._closed:
            self._backlog = Backlog()
            self._abort_in(STALLED_SECONDS)

    def resume_writing(self) -> None:
        if backlog := self._backlog:
            self._backlog = None
            self._stop_timers()
            silence_checks.add(self)
            for frame in backlog.drain():
                self.send_now(frame)
                if self._backlog:
                    self._backlog = backlog
                    return
            self.offer_again()

    def connection_lost(self, exc: Exception | None) -> None:
        self._closed, self._backlog = True, None
        self._stop_timers()
        self._connections.discard(self)
        _closing.pop(self, None)
        if self._share:
            self._share.traffic.leave(self)
        self._drop_parser()
        self.offer_again()

    def _parse_in_turn(self, data: bytes) -> None:
        self._unparsed += data
        if not self._share or self._share.traffic.enter(self, self._parse_some):
            self._parse_some()
        else:
            self._transport.pause_reading()

    def _parse_some(self) -> None:
        size = _PARSED_A_SLOT if self._share else len(self._unparsed)
        data, self._unparsed = self._unparsed[:size], self._unparsed[size:]
        if self._transport.is_closing():
            self._unparsed = b""
        elif self._parser or not is_lone_pong(data):
            self._parse(self._parser or Parser(), data)
        self._offer()
        if self._share:
            self._share.traffic.end(self)
        if self._unparsed:
            self._parse_in_turn(b"")

    def _parse(self, parser: Parser, data: bytes) -> None:
        self._parser = parser
        messages = parser.read(data)
        if messages and not self._closed:
            self._hold(messages)
            self._offer()
        if parser.is_over:
            self._say_last(parser.replies())
            self._transport.close()
        elif self._transport.get_write_buffer_size() > _MOST_UNREAD_BYTES:
            # The peer is not reading, and its pings would make our buffer
            # of pongs grow without end.
            self._transport.abort()
        elif parser.held_bytes > _OVERSIZED_BYTES and not self._may_hold_more():
            self.close(CloseCode.TRY_AGAIN_LATER)
            self._transport.close()
        else:
            self._unsent += parser.replies()
            self._flush()
            if parser.is_between_messages:
                self._drop_parser()

    def _may_hold_more(self) -> bool:
        if self._share and len(self._share.oversized) < OVERSIZED_MESSAGES_AT_ONCE:
            self._share.oversized.add(self)
        return not self._share or self in self._share.oversized

    def _drop_parser(self) -> None:
        if self._share:
            self._share.oversized.discard(self)
        if self._parser:
            self._parser.discard()
            self._parser = None

    def _hold(self, messages: list[bytes | None]) -> None:
        self._untaken = self._untaken or deque()
        self._untaken += messages
        self._transport.pause_reading()

    def _offer(self) -> None:
        """Offer the held messages to the reader, even if the peer has closed since it sent them."""
        if not (reader := self._reader):
            return
        while untaken := self._untaken:
            if self._backlog or not reader.take(untaken[0]):
                return
            untaken.popleft()
        self._untaken = None
        if not self._unparsed and not self._transport.is_closing():
            self._transport.resume_reading()
        if self._closed:
            # The reader refers back to us. Break the cycle, so that both are freed at once.
            self._reader = None
            reader.leave()

    def _flush(self) -> None:
        frames, self._unsent = self._unsent, b""
        if not self._closed and not self._transport.is_closing():
            self._transport.write(frames)

    def _say_last(self, frames: bytes) -> None:
        if not self._closed:
            self._unsent += frames
            self._flush()
            self._closed, self._backlog = True, None
            self._abort_in(CLOSING_SECONDS)
            _closing[self] = self._transport
            if len(_closing) > _MOST_CLOSING:
                _closing.pop(next(iter(_closing))).abort()
        self.offer_again()

    def _check(self) -> None:
        if self._silent_checks == _MOST_SILENT_CHECKS:
            self.close(CloseCode.INTERNAL_ERROR)
            self._transport.close()
        elif self._silent_checks:
            self._unsent += PING
            self._flush()
        self._silent_checks += 1

    def _abort_in(self, seconds: float) -> None:
        self._stop_timers()
        self._abort = asyncio.get_running_loop().call_later(seconds, self._transport.abort)

    def _stop_timers(self) -> None:
        silence_checks.discard(self)
        if self._abort:
            self._abort.cancel()
            self._abort = None


silence_checks = SharedTimer(CHECK_SECONDS, Wire._check)
_unflushed: list[Wire] = []
# Oldest first.
_closing: dict[Wire, asyncio.Transport] = {}


def _flush_all() -> None:
    wires = _unflushed.copy()
    _unflushed.clear()
    for wire in wires:
        wire._flush()
