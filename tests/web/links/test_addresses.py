import sys
from ipaddress import IPv4Address
from types import SimpleNamespace

import psutil
import pytest
from starlette.requests import HTTPConnection

from tests.support.networks import pretend
from upcard.cli.banner import print_banner
from upcard.web.club_secrets import ClubSecrets
from upcard.web.links import interfaces
from upcard.web.links.addresses import Addresses, network_address, read_public_url
from upcard.web.links.routing_table import gateways_in_netstat, gateways_in_proc

EVERYWHERE = Addresses("0.0.0.0", 8000)


def forget_look_ups():
    interfaces._look_up.cache_clear()
    interfaces._gateways.cache_clear()


@pytest.fixture(autouse=True)
def machine(monkeypatch):
    """A laptop with Docker, until it is called to be something else."""

    def machine(addresses, gateways="", container=False):
        pretend(addresses, gateways, container, monkeypatch.setattr)
        forget_look_ups()

    machine("lo=127.0.0.1/8, docker0=172.17.0.1/16, wlan0=192.168.1.20/24", "192.168.1.1")
    yield machine
    forget_look_ups()


def links_for(host, peer="127.0.0.1", header=None, addresses=EVERYWHERE):
    headers = [(b"host", host.encode()), *([(header.encode(), b"203.0.113.9")] if header else [])]
    scope = {"type": "http", "scheme": "http", "headers": headers, "client": (peer, 50000)}
    return addresses.base(HTTPConnection(scope)).links("p", "w")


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


@pytest.mark.parametrize(
    ("addresses", "gateways"),
    [
        ("Ethernet 2=192.168.56.1/24, Ethernet=10.0.0.7/24", "10.0.0.1"),
        ("Ethernet 2=192.168.56.1/24, Ethernet=10.0.0.7/24", ""),
        ("VMware Network Adapter VMnet8=192.168.17.1/24, Ethernet=10.0.0.7/24", ""),
        ("bridge100=192.168.64.1/24, en0=10.0.0.7/24", ""),
        ("Tailscale=100.101.5.6/32, en0=10.0.0.7/24", ""),
        ("eth1=192.168.0.5/24, eth0=10.0.0.7/24", "10.0.0.1"),
        ("eth1=192.168.0.5/24, eth0=10.0.0.7/24", "10.0.0.1 192.168.0.1"),
        ("Ethernet 4=192.168.9.1/24, vEthernet (External)=10.0.0.7/24", "10.0.0.1"),
        # A VPN has the first default route, or the only one.
        ("tun0=192.168.200.6/24, eth0=10.0.0.7/24", "192.168.200.1 10.0.0.1"),
        ("utun4=192.168.200.6/24, bridge100=192.168.64.1/24, en0=10.0.0.7/24", "192.168.200.1"),
        ("Ethernet 3=192.168.200.6/24, Wi-Fi=10.0.0.7/24", "192.168.200.1 10.0.0.1"),
        ("office=192.168.200.6/32, eth0=10.0.0.7/24", "192.168.200.6"),
        ("docker0=172.17.0.1/16, wg0=10.0.0.7/24", ""),
    ],
)
def test_the_real_network_wins_over_virtual_machines_and_vpns(machine, addresses, gateways):
    machine(addresses, gateways)
    assert network_address() == "10.0.0.7"


def test_default_routes_are_read_from_each_systems_table():
    def number(address):
        return f"{int.from_bytes(IPv4Address(address).packed, sys.byteorder):08X}"

    linux = f"""Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
        wlan0 00000000 {number("10.0.0.1")} 0003 0 0 600 00000000 0 0 0
        eth0 00000000 {number("192.168.1.1")} 0003 0 0 100 00000000 0 0 0
        wg0 00000000 00000000 0001 0 0 50 00000000 0 0 0
        tun0 00000000 {number("10.8.0.1")} 0003 0 0 0 {number("128.0.0.0")} 0 0 0"""
    macos = """Destination Gateway Flags Netif Expire
        default link#22 UCSg utun4
        default 192.168.1.1 UGScIg en0
        default 10.0.0.1 UGScIg en5
        192.168.64 link#20 UC bridge100 !
        default fe80::%utun0 UGcIg utun0"""
    windows = """Network Destination Netmask Gateway Interface Metric
        0.0.0.0 0.0.0.0 10.0.0.1 10.0.0.7 100
        0.0.0.0 0.0.0.0 192.168.1.1 192.168.1.20 25
        0.0.0.0 0.0.0.0 On-link 10.8.0.6 5
        0.0.0.0 128.0.0.0 10.8.0.1 10.8.0.6 5
        Persistent Routes:
        0.0.0.0 0.0.0.0 10.9.9.9 Default"""
    found = gateways_in_proc(linux), gateways_in_netstat(macos), gateways_in_netstat(windows)
    assert found == ([IPv4Address("192.168.1.1"), IPv4Address("10.0.0.1")],) * 3


def test_only_someone_at_the_machine_learns_its_other_addresses():
    for peer in ("127.0.0.1", "::1", "::ffff:127.0.0.1"):
        choices = links_for("localhost:8000", peer).choices
        assert choices == ("http://192.168.1.20:8000", "http://172.17.0.1:8000")
    assert links_for("localhost:8000", peer="192.168.1.33").choices is None
    assert links_for("localhost:8000", header="x-forwarded-for").choices is None
    assert links_for("tunnel.example").choices is None
    assert links_for("<b>").choices is None
    assert links_for("localhost:8000", addresses=Addresses("192.168.1.20", 8000)).choices is None


def test_the_banner_lists_the_other_addresses(capsys):
    print_banner(EVERYWHERE, "here", ClubSecrets())
    printed = capsys.readouterr().out
    assert "network open http://192.168.1.20:8000" in printed
    assert "also at http://172.17.0.1:8000\n" in printed


def test_a_container_hands_out_only_an_address_that_a_visitor_used(machine, capsys):
    machine("eth0=172.17.0.2/16", "172.17.0.1", container=True)
    links = links_for("localhost:8000", peer="172.17.0.1")
    assert (links.url, links.local_only) == ("http://localhost:8000/t/p", True)
    assert links_for("192.168.1.20:8000").url == "http://192.168.1.20:8000/t/p"
    print_banner(EVERYWHERE, "here", ClubSecrets())
    printed = capsys.readouterr().out
    assert "In a container" in printed
    assert "172.17" not in printed


def test_visitors_share_one_look_up_and_a_new_network_is_still_noticed(monkeypatch):
    now, looks, real = 0, [], psutil.net_if_addrs
    monkeypatch.setattr(interfaces, "time", SimpleNamespace(monotonic=lambda: now))
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: looks.append(now) or real())
    assert {links_for("localhost").url for _ in range(9)} == {"http://192.168.1.20:8000/t/p"}
    assert len(looks) == 1

    pretend("eth1=192.168.0.5/24, eth0=10.0.0.7/24", "10.0.0.1", replace=monkeypatch.setattr)
    now += interfaces.INTERFACES_KEPT_SECONDS
    assert network_address() == "10.0.0.7"


def test_the_banner_names_the_operators_page_and_no_secret(capsys):
    print_banner(EVERYWHERE, "here", ClubSecrets("a token of some length", "open sesame"))
    printed = capsys.readouterr().out
    assert f"The operator's page is {EVERYWHERE.local_url}/admin" in printed
    assert "Only members can host" in printed
    assert "some length" not in printed
    assert "sesame" not in printed
