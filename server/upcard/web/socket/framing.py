"""WebSocket frames (RFC 6455, section 5.2): the usual ones by hand, all others by `websockets`."""

from functools import lru_cache

from websockets import CloseCode
from websockets.frames import Close, Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.protocol import Protocol, Side

# Far above what a command may hold, so that most oversized ones get a refusal and not a close.
MOST_MESSAGE_BYTES = 1 << 20
# Empty fragments add nothing to a message's size, so their number needs its own limit.
_MOST_FRAGMENTS = 8192

_WHOLE_TEXT, _WHOLE_PONG, _MASKED, _TWO_BYTE_LENGTH = 0x81, 0x8A, 0x80, 126
_LEAST_BYTES = 6
_BYTES_OF_A_FRAME_OBJECT = 200

PING = Frame(Opcode.PING, b"").serialize(mask=False)


@lru_cache(maxsize=1)
def text_frame(text: bytes) -> bytes:
    """Frame the text. It is cached, because a broadcast frames the same text for each socket."""
    if len(text) < _TWO_BYTE_LENGTH:
        return b"%c%c%b" % (_WHOLE_TEXT, len(text), text)
    if len(text) < 1 << 16:
        return b"%c%c%b%b" % (_WHOLE_TEXT, _TWO_BYTE_LENGTH, len(text).to_bytes(2), text)
    return Frame(Opcode.TEXT, text).serialize(mask=False)


def close_frame(code: int) -> bytes:
    return Frame(Opcode.CLOSE, Close(code, "").serialize()).serialize(mask=False)


def lone_text(data: bytes) -> bytes | None:
    """The text, if the data is exactly one frame of ASCII, as nearly every command is."""
    if len(data) < _LEAST_BYTES or data[0] != _WHOLE_TEXT:
        return None
    length, start = data[1] - _MASKED, _LEAST_BYTES
    if length == _TWO_BYTE_LENGTH:
        length, start = data[2] << 8 | data[3], _LEAST_BYTES + 2
    elif not 0 <= length < _TWO_BYTE_LENGTH:
        return None
    if len(data) != start + length:
        return None
    text = apply_mask(data[start:], data[start - 4 : start])
    return text if text.isascii() else None


def is_lone_pong(data: bytes) -> bool:
    return len(data) == _LEAST_BYTES and data[0] == _WHOLE_PONG and data[1] == _MASKED


class Parser:
    """Parses all that `lone_text` cannot. It is large, so a socket keeps one only mid-message."""

    def __init__(self) -> None:
        self._protocol = Protocol(Side.SERVER, max_size=MOST_MESSAGE_BYTES)
        self._fragments: list[Frame] = []
        self._bytes_in_no_frame = self._bytes_in_fragments = 0

    @property
    def is_between_messages(self) -> bool:
        return not self._bytes_in_no_frame and not self._fragments

    @property
    def held_bytes(self) -> int:
        """About what the unfinished message takes in memory."""
        return self._bytes_in_no_frame + self._bytes_in_fragments

    @property
    def is_over(self) -> bool:
        """The peer has closed, or has broken the protocol."""
        return self._protocol.eof_sent

    def read(self, data: bytes) -> list[bytes | None]:
        """The messages that the data completes. None is a binary one."""
        self._protocol.receive_data(data)
        self._bytes_in_no_frame += len(data)
        messages: list[bytes | None] = []
        for frame in self._protocol.events_received():
            assert isinstance(frame, Frame)
            self._bytes_in_no_frame -= _least_size(frame)
            if frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
                self._fragments.append(frame)
                self._bytes_in_fragments += _BYTES_OF_A_FRAME_OBJECT + len(frame.data)
                if fault := self._complete(messages):
                    self._fail(fault)
                    break
        return messages

    def replies(self) -> bytes:
        """The bytes to send back: pongs, and the close frame once the connection is over."""
        return b"".join(self._protocol.data_to_send())

    def discard(self) -> None:
        """Break the cycle between the protocol and its generator, so that it is freed at once."""
        self._protocol.parser.close()
        self._protocol.parser_exc = None

    def _complete(self, messages: list[bytes | None]) -> CloseCode | None:
        if not self._fragments[-1].fin:
            return CloseCode.MESSAGE_TOO_BIG if len(self._fragments) > _MOST_FRAGMENTS else None
        fragments, self._fragments, self._bytes_in_fragments = self._fragments, [], 0
        if fragments[0].opcode is Opcode.BINARY:
            messages.append(None)
            return None
        text = b"".join([fragment.data for fragment in fragments])
        try:
            text.decode()
        except UnicodeDecodeError:
            return CloseCode.INVALID_DATA
        messages.append(text)
        return None

    def _fail(self, code: CloseCode) -> None:
        if not self.is_over:
            self._protocol.fail(code)


def _least_size(frame: Frame) -> int:
    """The frame's size on the wire, if its length was encoded in the fewest bytes.

    If a peer uses more, we undercount, and the only effect is that its socket keeps its parser.
    """
    length = len(frame.data)
    length_bytes = 0 if length < _TWO_BYTE_LENGTH else 2 if length < 1 << 16 else 8
    return _LEAST_BYTES + length_bytes + length
