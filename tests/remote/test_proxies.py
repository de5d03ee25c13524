"""With a proxy in the environment. It is a mock on loopback, which passes nothing on."""

import asyncio
import os

import pytest

from tests.support.servers.ports import free_port
from upcard.remote import Player, Unreachable, watch
from upcard.remote.proxies import proxy_for

VARIABLES = ("http_proxy", "https_proxy", "all_proxy")


@pytest.fixture
def set_proxy(monkeypatch):
    for variable in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(variable)

    def set_to(url, variables=VARIABLES):
        for variable in variables:
            monkeypatch.setenv(variable, url)

    return set_to


@pytest.fixture
async def mock_proxy():
    """Its address, and the first line of each request that it turned away."""
    heard = []

    async def turn_away(reader, writer):
        heard.append((await reader.readuntil(b"\r\n\r\n")).decode().splitlines()[0])
        writer.write(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(turn_away, "127.0.0.1", 0) as proxy:
        yield f"127.0.0.1:{proxy.sockets[0].getsockname()[1]}", heard


async def complaints(root):
    """Of a request, and of a socket."""
    with pytest.raises(Unreachable) as by_request:
        await Player.resume(root, "token")
    with pytest.raises(Unreachable) as by_socket:
        await watch(f"{root}/t/key").__aenter__()
    return str(by_request.value), str(by_socket.value)


async def test_this_machine_is_reached_directly(server, set_proxy, mock_proxy):
    address, heard = mock_proxy
    set_proxy(f"http://{address}")
    for host in ("localhost", "127.0.0.1"):
        ann = await Player.create(f"{host}:{server.port}", "Ann")
        async with ann.join(await ann.host(private=True)) as table:
            assert table.you.host
    assert heard == []


@pytest.mark.parametrize("scheme", ["http", "https"])
async def test_a_proxy_that_refuses_is_named_without_its_password(set_proxy, mock_proxy, scheme):
    address, heard = mock_proxy
    set_proxy(f"http://ann:secret@{address}", [f"{scheme}_proxy"])
    for complaint in await complaints(f"{scheme}://cards.example"):
        assert f"through the proxy http://{address}" in complaint
        assert "407" in complaint
        assert complaint.endswith("To go direct, add cards.example to no_proxy.")
        assert "secret" not in complaint
    assert ["cards.example" in line for line in heard] == [True, True]


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("ann:secret@", "nothing is listening"),
        ("socks5://ann:secret@", "not an HTTP proxy"),
        ("http://ann:secret/#@", "not an HTTP proxy"),
    ],
)
async def test_a_proxy_that_cannot_be_used_is_named(set_proxy, start, cause):
    address = f"127.0.0.1:{free_port()}"
    set_proxy(start + address)
    for complaint in await complaints("https://cards.example"):
        assert f"://{address}: " in complaint
        assert cause in complaint
        assert "secret" not in complaint


def test_which_way_each_server_is_reached(set_proxy):
    set_proxy("http://127.0.0.1:1", ["https_proxy"])
    set_proxy("socks5://127.0.0.1:2", ["all_proxy"])
    set_proxy("near.example", ["no_proxy"])
    direct = ["[::1]:8000", "127.0.0.2", "0.0.0.0:8000", "cards.localhost", "near.example:8443"]
    assert {proxy_for(f"https://{host}") for host in direct} == {None}
    assert proxy_for("https://localhost.example") == "http://127.0.0.1:1"
    assert proxy_for("http://cards.example") is None
    set_proxy("http://127.0.0.1:2", ["all_proxy"])
    assert proxy_for("http://cards.example") == "http://127.0.0.1:2"
