import socket
from types import SimpleNamespace

import psutil
import pytest
from starlette.requests import HTTPConnection

from upcard.web.addresses import Addresses, read_public_url


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)]
        for name, ip in interfaces.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(interfaces, SimpleNamespace(isup=True))
    )


@pytest.mark.parametrize(
    ("listening", "public_url", "browsing", "invitation", "local_only"),
    [
        ("127.0.0.1", None, "localhost:8000", "http://localhost:8000", True),
        ("0.0.0.0", None, "localhost:8000", "http://192.168.1.20:8000", False),
        ("0.0.0.0", None, "0.0.0.0:8000", "http://192.168.1.20:8000", False),
        ("0.0.0.0", None, "[::1]:8000", "http://192.168.1.20:8000", False),
        ("0.0.0.0", None, "den.local:8000", "http://den.local:8000", False),
        ("0.0.0.0", None, "<b>", "http://192.168.1.20:8000", False),
        ("0.0.0.0", None, "[abc]", "http://192.168.1.20:8000", False),
        ("127.0.0.1", None, "[1:2]", "http://[1:2]", False),
        ("127.0.0.1", "https://cards.test/bj", "localhost:8000", "https://cards.test/bj", False),
        ("127.0.0.1", "http://localhost:9", "localhost:8000", "http://localhost:9", True),
    ],
)
def test_an_invitation_uses_an_address_that_others_can_reach(
    listening, public_url, browsing, invitation, local_only
):
    scope = {"type": "http", "scheme": "http", "headers": [(b"host", browsing.encode())]}
    links = Addresses(listening, 8000, public_url).base(HTTPConnection(scope)).links("p", "w")
    assert (links.url, links.watch_url) == (f"{invitation}/t/p", f"{invitation}/t/w")
    assert links.local_only is local_only


@pytest.mark.parametrize("typed", ["cards.test", " https://Cards.test/ ", "HTTPS://cards.test"])
def test_a_public_url_is_taken_as_people_paste_it(typed):
    assert read_public_url(typed) == "https://cards.test"
