"""What the visitor does. Loops run as fast as they are answered, and past their quotas."""

import asyncio
import itertools
import json
import random
from collections.abc import Callable
from contextlib import closing
from socket import SO_RCVBUF, SOL_SOCKET
from typing import NamedTuple

import msgspec

from tests.bench.neighbour import commands
from tests.bench.neighbour.stock import PUBLIC_TABLES
from tests.support.clients.deaf import frame
from tests.support.clients.light_client import request
from tests.support.club import ADMIN, CLUB, PASSPHRASE
from tests.support.progress import ROUTE as PROGRESS
from tests.support.progress import with_items
from upcard.services.progress import ProgressSaved
from upcard.web.assets.client_files import ClientFiles
from upcard.web.http.listener import CONNECTIONS_PER_ADDRESS
from upcard.web.limits import MORE_SOCKETS_ON_ONE_LINK, SOCKETS_PER_ADDRESS
from upcard.web.shares import REQUESTS_AT_ONCE

_serial = itertools.count()


class Case(NamedTuple):
    visit: Callable
    # Without these among its answers, the case did not reach what it is meant to load.
    must_get: tuple[str, ...] = ("200",)
    files: int | None = None
    arguments: tuple[str, ...] = ()
    least_seconds: float = 0


def asking(*routes, body=None, token=None, at_once=REQUESTS_AT_ONCE, **options):
    """`body` makes one from a serial number, and `token` from the visitor and the connection's."""

    def visit(visitor):
        def make_request(connection):
            serial = next(_serial)
            route = routes[serial % len(routes)].format(
                old=visitor.old,
                old_party=visitor.old_party,
                old_crowd=visitor.old_crowd,
                old_season=visitor.old_season,
                host=visitor.hosts[serial // len(routes) % len(visitor.hosts)],
                round=serial % 1000 + 1,
            )
            return request(route, body and body(serial), token and token(visitor, connection))

        return visitor.hammer(at_once, make_request)

    return Case(visit, **options)


def regular(visitor, _):
    """Has been to as many tables as are remembered, all named after them."""
    return visitor.regular


def a_host(visitor, number):
    return visitor.hosts[number % len(visitor.hosts)]["token"]


def sending(count, first, then=b"", **options):
    """Connections that write, and read only to see whether they have been closed."""

    def visit(visitor):
        async def send(_):
            reader, writer = await visitor.open()
            visitor.got["opened"] += 1
            with closing(writer):
                writer.write(first)
                while then:
                    writer.write(then)
                    await writer.drain()
                    await asyncio.sleep(0)
                while await reader.read(1 << 16):
                    pass
            visitor.got["dropped"] += 1

        return visitor.crowd(count, send)

    return Case(visit, ("opened",), **options)


def sending_frames(first, then):
    def visit(visitor):
        async def send(number):
            host = visitor.hosts[min(number, SOCKETS_PER_ADDRESS - 1)]
            seat = await visitor.join(host["key"], "none")
            visitor.got["opened"] += 1
            with closing(transport := seat.connection.transport):
                transport.pause_reading()
                transport.write(first)
                while not transport.is_closing():
                    if not transport.get_write_buffer_size():
                        transport.write(then)
                    await asyncio.sleep(0.05)

        return visitor.crowd(SOCKETS_PER_ADDRESS + MORE_SOCKETS_ON_ONE_LINK, send)

    return Case(visit, ("opened",))


async def reading_history(visitor, key):
    """Whoever is refused stays away, so that the quota is left to those who are served."""

    async def read(_):
        status, _ = await visitor.ask(request(f"GET /api/tables/{key}/history?limit=1000"))
        visitor.got[str(status)] += 1
        if status != 200:
            await asyncio.Future()

    await visitor.crowd(590, read)


async def never_reading(visitor):
    routes = "history?limit=1000", "history", "replay/1"

    async def ask(number):
        _, writer = await visitor.open()
        with closing(writer):
            writer.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_RCVBUF, 1024)
            writer.transport.pause_reading()
            writer.write(request(f"GET /api/tables/{visitor.old}/{routes[number % 3]}") * 8)
            visitor.got["opened"] += 1
            await asyncio.Future()

    await visitor.crowd(CONNECTIONS_PER_ADDRESS, ask)


async def connecting(visitor):
    async def come_and_go(_):
        _, writer = await visitor.open()
        writer.transport.abort()
        visitor.got["opened"] += 1

    await visitor.crowd(50, come_and_go)


async def reconnecting(visitor):
    async def come_and_go(number):
        host = visitor.hosts[min(number, SOCKETS_PER_ADDRESS - 1)]
        seat = await visitor.join(host["key"], host["token"])
        with closing(seat.connection.transport):
            visitor.got[(await seat.until("state", "error")).get("code", "state")] += 1

    await visitor.crowd(SOCKETS_PER_ADDRESS + MORE_SOCKETS_ON_ONE_LINK, come_and_go)


async def transferring(visitor):
    async def transfer(number):
        token = a_host(visitor, number)
        _, offer = await visitor.ask(request("POST /api/me/transfer", {}, token))
        while True:
            status, claimed = await visitor.ask(request("POST /api/me/claim", json.loads(offer)))
            visitor.got[str(status)] += 1
            token = json.loads(claimed)["token"]
            _, offer = await visitor.ask(request("POST /api/me/transfer", {}, token))

    await visitor.crowd(len(visitor.hosts), transfer)


async def paging_the_lobby(visitor):
    _, last = await visitor.ask(request(f"GET /api/tables?offset={PUBLIC_TABLES - 1}"))
    if json.loads(last)["tables"]:
        visitor.got["a full lobby"] += 1
    pages = (f"GET /api/tables?limit=100&offset={n}" for n in range(0, PUBLIC_TABLES, 100))
    await asking(*pages).visit(visitor)


async def recovering(visitor):
    async def recover(number):
        token = a_host(visitor, number)
        while True:
            _, offer = await visitor.ask(request("POST /api/me/recovery", {}, token))
            status, claimed = await visitor.ask(request("POST /api/me/claim", json.loads(offer)))
            visitor.got[str(status)] += 1
            token = json.loads(claimed)["token"]

    await visitor.crowd(len(visitor.hosts), recover)


async def learning(visitor):
    """Each player reads the largest record, and writes it again."""
    record = msgspec.Raw(msgspec.json.encode(with_items(1000)))

    async def read_and_write(number):
        token = a_host(visitor, number)
        _, read = await visitor.ask(request(f"GET {PROGRESS}", None, token))
        body = {
            "revision": msgspec.json.decode(read, type=ProgressSaved).revision,
            "record": record,
        }
        status, _ = await visitor.ask(request(f"PUT {PROGRESS}", body, token))
        visitor.got[str(status)] += 1

    await visitor.crowd(len(visitor.hosts), read_and_write)


async def signing_out(visitor):
    """Each time, the player's socket is closed, and comes back."""

    async def sign_out(number):
        host = visitor.hosts[number]
        seat = await visitor.join(host["key"], host["token"])
        with closing(seat.connection.transport):
            await seat.until("state", "error")
            status, _ = await visitor.ask(
                request("POST /api/me/sign-out-others", {}, host["token"])
            )
            visitor.got[str(status)] += 1

    await visitor.crowd(40, sign_out)


async def following_codes(visitor):
    """The stock cannot hold the codes, because it reaches Redis as a backup, which has none."""
    for host in visitor.hosts:
        _, answer = await visitor.ask(request(f"POST /api/tables/{host['key']}/code"))
        host["code"] = json.loads(answer)["code"]
    await asking("GET /j/{host[code]}", "GET /tv/{host[code]}").visit(visitor)


async def loading_files(visitor):
    await asking(*(f"GET /static/v/{name}" for name in ClientFiles().assets)).visit(visitor)


async def through_a_tunnel(visitor):
    forwarded = b"GET /api/tables HTTP/1.1\r\nX-Forwarded-For: 198.51.100.7\r\n\r\n"
    await visitor.hammer(590, lambda _: forwarded)


def emoji(serial):
    return {"text": "".join(random.Random(serial).choices("😀😂🍀🔥👍", k=320))}


def unusual_rules(serial):
    return {"preset": "vegas", "rules": {"decks": serial % 8 + 1, "max_bet": 500 + serial}}


def new_name(serial):
    return {"name": f"Name {serial}"}


def passphrase(words):
    return lambda serial: {"name": f"Name {serial}", "passphrase": words.format(serial)}


_HEAD = b"GET /healthz HTTP/1.1\r\nHost: upcard.test\r\n"
_CHUNKED = b"POST /api/me HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
# The fault is at its end.
_DAMAGED = {"record": msgspec.Raw(msgspec.json.encode(with_items(1000))), "revision": 0}

CASES = {
    "history": Case(lambda visitor: reading_history(visitor, visitor.old)),
    "party-history": Case(lambda visitor: reading_history(visitor, visitor.old_party)),
    "qr": asking("POST /api/qr", body=emoji, at_once=120),
    "headers": sending(100, _HEAD + b"X: ", b"x" * 65536),
    "held-headers": sending(CONNECTIONS_PER_ADDRESS, _HEAD + b"X: " + b"x" * 32000),
    "pipelining": sending(20, (_HEAD + b"\r\n") * ((8 << 20) // len(_HEAD))),
    "silence": sending(1100, b"", files=1024),
    "renames": asking("POST /api/me", body=new_name, token=a_host),
    "reconnects": Case(reconnecting, ("state",)),
    # Early in a run, since the stock's empty tables leave the lobby within minutes.
    "lobby": Case(paging_the_lobby, ("200", "a full lobby")),
    "play-now": asking("POST /api/play-now", token=a_host),
    "transfers": Case(transferring),
    "recoveries": Case(recovering),
    "wrong-recovery": asking(
        "POST /api/me/claim",
        body=lambda serial: {"code": f"{serial:C>16}"},
        must_get=("400", "429"),
    ),
    "progress": Case(learning, ("200", "429")),
    "bad-progress": asking(
        f"PUT {PROGRESS}", body=lambda _: _DAMAGED, token=a_host, must_get=("400",)
    ),
    "sign-outs": Case(signing_out),
    "passphrases": asking(
        "POST /api/me", body=passphrase(PASSPHRASE), token=a_host, at_once=30, arguments=CLUB
    ),
    # Each of these characters grows to 18 as the passphrase is normalised.
    "wrong-phrases": asking(
        "POST /api/me", body=passphrase("ﷺ" * 1000 + "{}"), must_get=("403", "429"), arguments=CLUB
    ),
    "non-members": asking(
        "GET /api/tables",
        "GET /api/leaderboard",
        "POST /api/play-now",
        token=a_host,
        must_get=("403",),
        arguments=CLUB,
    ),
    "wrong-admin": asking(
        "GET /api/admin/status",
        "GET /admin",
        token=a_host,
        must_get=("401", "429"),
        arguments=ADMIN,
    ),
    "tunnel": Case(through_a_tunnel, arguments=("--trusted-proxies", "127.0.0.2")),
    "connects": Case(connecting, ("opened",)),
    "bodies": sending(100, _CHUNKED, b"1\r\n \r\n" * 10000),
    "no-reading": Case(never_reading, ("opened",)),
    "ping-frames": sending_frames(b"", frame("PING") * 10000),
    "huge-frames": sending_frames(frame("TEXT", bytes(1 << 20))[:-1], b""),
    "pages": asking("GET /", "GET /t/{old}", "GET /nowhere", token=regular),
    "files": Case(loading_files),
    "reference": asking("GET /api/openapi.json", "GET /api/schema.json", "GET /api/presets"),
    "health": asking("GET /healthz", "GET /readyz", "GET /metrics"),
    "me": asking(
        "GET /api/me",
        "GET /api/session",
        "GET /api/me/tables",
        "GET /api/leaderboard",
        token=regular,
    ),
    "new-players": asking("POST /api/me", body=new_name),
    # One such rename takes seconds, since it visits each of the player's tables in turn.
    "wide-renames": asking(
        "POST /api/me", body=new_name, token=regular, at_once=2, least_seconds=20
    ),
    "forgetting": asking(
        "DELETE /api/me", token=lambda visitor, n: (a_host if n else regular)(visitor, n)
    ),
    "new-tables": asking("POST /api/tables", "POST /api/play-now", token=a_host),
    "replays": asking("GET /api/tables/{old}/replay/{round}", "GET /api/tables/{old}/history"),
    "party-replays": asking(
        "GET /api/tables/{old_party}/replay/{round}", "GET /api/tables/{old_party}/history"
    ),
    "crowd-history": asking(
        "GET /api/tables/{old_crowd}/history?limit=1000&before={round}",
        "GET /api/tables/{old_crowd}/history?before={round}",
    ),
    "crowd-replays": asking(
        "GET /api/tables/{old_crowd}/replay/{round}", "GET /api/tables/{old_crowd}/view"
    ),
    "evenings": asking(
        "GET /api/tables/{old_season}/evenings?limit=50",
        "GET /api/tables/{old_season}/evenings?limit=50&before={round}",
    ),
    "table-pages": asking("GET /t/{old_season}", "GET /t/{old_crowd}", "GET /t/{host[key]}"),
    "tv": asking("GET /tv/{old_season}", "GET /tv/{host[key]}", "GET /tv", "GET /j"),
    "new-codes": asking("POST /api/tables/{host[key]}/code", "POST /api/tables/{old_season}/code"),
    "right-codes": Case(following_codes, ("307",)),
    "wrong-codes": asking("GET /j/{round:A>6}", "GET /j?code={round}", must_get=("404", "429")),
    "short-qr": asking("POST /api/qr", body=lambda serial: {"text": f"{serial:x>160}"}),
    "strategy": asking("POST /api/strategy", body=unusual_rules, at_once=4),
    "course": asking("POST /api/course", body=unusual_rules, at_once=4),
    **{
        name: Case(script.visit, script.must_get, least_seconds=script.least_seconds)
        for name, script in commands.SCRIPTS.items()
    },
}
