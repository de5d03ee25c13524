"""What web/socket/handover.py needs of uvicorn, and what a reader that never reads may cost."""

import json
import re
from contextlib import ExitStack, suppress
from socket import IPPROTO_TCP, TCP_NODELAY

import psutil
import pytest
from websockets.frames import Close

from tests.support.clients.deaf import deaf_socket, frame, frames_from, is_connected
from tests.support.metrics import metric
from tests.support.servers.altered import altered
from tests.support.servers.server import Server
from tests.support.waiting import until

NO_SENDING_BY_ASGI = "from starlette.websockets import WebSocket; del WebSocket.send_text"
IMPATIENT = "upcard.web.socket.wire.STALLED_SECONDS = upcard.web.socket.wire.CLOSING_SECONDS = 0.5"


@pytest.fixture
def start(tmp_path):
    with ExitStack() as running:
        yield lambda code: running.enter_context(
            Server(tmp_path, ("--no-rate-limits",), program=altered(code))
        )


def seated(server):
    ann = server.player("Ånn 🂡")
    key = ann.host()["key"]
    return key, ann.sit(key)


def test_the_wire_alone_carries_a_round(start):
    server = start(NO_SENDING_BY_ASGI)
    _, socket = seated(server)
    server.stack("ST HT SK H8")
    socket.ready()
    socket.move("stand")
    assert (socket.seat["player"]["name"], socket.seat["hands"][0]["outcome"]) == ("Ånn 🂡", "win")
    socket.connection.send(iter(['{"do": ', "", '"ping"}']))
    socket.next("heartbeat")
    assert socket.connection.ping().wait(30)
    socket.do("close")
    assert socket.ending() == ("table_closed", 4410)


def test_a_stalled_reader_delays_nobody_and_gets_the_newest_state_in_order(server):
    key, socket = seated(server)
    raw = deaf_socket(server, key)
    for n in range(400):
        socket.do("rename", name=f"Table {n}")

    received = b""
    while b"Table 399" not in received:
        received += raw.recv(1 << 16)
    seqs = [int(part.partition(b",")[0]) for part in received.split(b'"state","seq":')[1:]]
    assert seqs == sorted(set(seqs))
    assert seqs[-1] == socket.seq
    assert len(seqs) < 400


@pytest.mark.parametrize(
    "flood",
    [
        frame("PING", bytes(125)) * 1000,
        frame("CONT", fin=False) * 20_000,
        frame("TEXT", json.dumps({"do": "ping", "id": "x" * 64}).encode()) * 1000,
    ],
    ids=["pings", "empty fragments", "commands"],
)
def test_a_socket_that_writes_and_never_reads_is_dropped(start, flood):
    # Only a flood of commands, which is no longer read, is left to the clock.
    server = start(IMPATIENT if flood[0] == 0x81 else "pass")
    key, socket = seated(server)
    memory = psutil.Process(server.process.pid).memory_info
    before, raw = memory().rss, deaf_socket(server, key)
    if flood[0] == 0:
        raw.sendall(frame("TEXT", fin=False))
    with suppress(ConnectionError):
        for _ in range(300):
            raw.sendall(flood)
    assert not is_connected(raw)
    assert memory().rss - before < 20 << 20
    socket.do("chat", text="still here")


@pytest.mark.parametrize("unread", [500, 4000], ids=["a little", "a lot"])
def test_a_socket_that_closes_with_frames_unread_is_let_go(start, unread):
    server = start(IMPATIENT)
    key, _ = seated(server)
    held = psutil.Process(server.process.pid).net_connections
    raw = deaf_socket(server, key)
    address = raw.getsockname()
    # Once a lot of pongs wait, the server resets the connection, perhaps before all is sent.
    with suppress(ConnectionError):
        raw.sendall(frame("PING", bytes(125)) * unread + frame("CLOSE"))
    until(lambda: address not in [connection.raddr for connection in held()])
    until(lambda: metric(server, "upcard_sockets") == 1)


def test_a_silent_socket_is_pinged_and_then_dropped_but_one_that_answers_stays(start):
    server = start("upcard.web.socket.wire.silence_checks.seconds = 1")
    key, socket = seated(server)
    frames = [one for one in frames_from(deaf_socket(server, key)) if one.opcode.name != "TEXT"]
    assert [one.opcode.name for one in frames] == ["PING", "PING", "CLOSE"]
    assert Close.parse(frames[-1].data).code == 1011
    socket.do("chat", text="still here")


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (frame("CLOSE", (1001).to_bytes(2)), 1001),
        (b"\x81\x04ping", 1002),
        (frame("CONT", b"{}"), 1002),
        (frame("TEXT", b"{", fin=False) + frame("TEXT", b"{}"), 1002),
        (frame("TEXT", b'{"do": "\xff"}'), 1007),
        (b"\x81\xff" + (1 + (1 << 20)).to_bytes(8) + bytes(4), 1009),
    ],
    ids=["a close", "no mask", "no start", "no end", "not UTF-8", "too long"],
)
def test_a_socket_is_closed_with_the_code_of_its_cause(server, data, code):
    key, _ = seated(server)
    raw = deaf_socket(server, key)
    raw.sendall(data)
    *_, last = frames_from(raw)
    assert Close.parse(last.data).code == code


def test_commands_count_although_a_close_follows_in_the_same_read(server):
    key, socket = seated(server)
    raw = deaf_socket(server, key, server.player("Bo").token)
    lines = [frame("TEXT", b'{"do": "chat", "text": "%d"}' % n) for n in range(3)]
    raw.sendall(b"".join(lines) + frame("CLOSE"))
    assert [socket.next("chat")["lines"][0]["text"] for _ in lines] == ["0", "1", "2"]


def ping(number, padding=0):
    return json.dumps({"do": "ping", "id": f"n{number}", "pad": "x" * padding}).encode()


# A whole frame, but it is the inside of another: its mask is zero, so it travels as it is.
DISGUISED = frame("TEXT", ping(99))
READS = {
    "one each": [frame("TEXT", ping(1)), frame("TEXT", ping(2, padding=200))],
    "two in one": [frame("TEXT", ping(1)) + frame("TEXT", ping(2))],
    "split": [(first := frame("TEXT", ping(1)))[:9], first[9:], frame("TEXT", ping(2))],
    "fragments": [
        frame("TEXT", ping(1)[:9], fin=False),
        frame("PING"),
        frame("CONT", ping(1)[9:]),
        frame("TEXT", ping(2)),
    ],
    "a frame inside a frame": [
        frame("TEXT", ping(1)),
        bytes([0x82, 0x80 + len(DISGUISED), 0, 0, 0, 0]),
        DISGUISED,
        frame("TEXT", ping(2)),
    ],
    "behind a command that waits": [
        frame("TEXT", b'{"do": "leave", "id": "n1"}'),
        frame("TEXT", ping(2)),
    ],
}


def test_commands_are_answered_in_order_however_reads_cut_them(server):
    key, socket = seated(server)
    for name, reads in READS.items():
        raw, received = deaf_socket(server, key), b""
        raw.setsockopt(IPPROTO_TCP, TCP_NODELAY, 1)
        while b'"type":"chat"' not in received:
            received += raw.recv(1 << 16)
        for data in reads:
            raw.sendall(data)
            if "waits" not in name:
                socket.sync()  # By its end, the server has read what came before it.
        while b'"n2"' not in received:
            received += raw.recv(1 << 16)
        assert re.findall(rb'"id":"n(\d+)"', received) == [b"1", b"2"], name
