"""A WebSocket that writes whatever it likes and never reads."""

import socket

from websockets.frames import Frame, Opcode
from websockets.protocol import Protocol, Side

from tests.support.waiting import PATIENCE

_HANDSHAKE = (
    "GET /ws/{key} HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n"
    "Authorization: Bearer {token}\r\n\r\n"
)


def deaf_socket(server, key, token="none"):
    """With tiny segments and a tiny window, so that the kernel's buffers are soon full."""
    raw = server.opened.enter_context(socket.socket())
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 256)
    raw.settimeout(PATIENCE)
    raw.connect(("127.0.0.1", server.port))
    raw.sendall(_HANDSHAKE.format(key=key, token=token).encode())
    assert raw.recv(12) == b"HTTP/1.1 101"
    return raw


def frame(opcode, data=b"", fin=True):
    return Frame(Opcode[opcode], data, fin).serialize(mask=True)


def is_connected(raw):
    return raw.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 1) == b"\x01"


def frames_from(raw):
    """It starts to read after all: each frame, as it is asked for."""
    received = b""
    while b"\r\n\r\n" not in received:
        received += raw.recv(1)
    protocol = Protocol(Side.CLIENT)
    while data := raw.recv(1 << 16):
        protocol.receive_data(data)
        yield from protocol.events_received()
