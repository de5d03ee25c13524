"""This machine's addresses, in the order in which a friend is likely to reach them."""

import os
import re
import socket
import time
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from pathlib import Path
from typing import NamedTuple

import psutil

from upcard.web.links.routing_table import default_gateways

# Cached briefly: a laptop changes networks, but visitors must not cause a lookup per request.
INTERFACES_KEPT_SECONDS = 5
# Cached longer, since outside Linux it takes a subprocess. Changed interfaces refresh it at once.
ROUTES_KEPT_SECONDS = 60

_VPN = re.compile(r"tun|tap|utun|wg|ppp|ipsec|zt|.*(vpn|tailscale|zerotier|wireguard|lynx)", re.I)
_VIRTUAL = re.compile(r"br-|bridge|docker|lx[cd]br|podman|vbox|veth|virbr|virtualbox|vm|vnic", re.I)
_WIRELESS = re.compile(r"wl|wi-?fi", re.I)
# VirtualBox's and Tailscale's. On Windows, an adapter's name may be just "Ethernet 2".
_VIRTUAL_NETWORKS = IPv4Network("192.168.56.0/24"), IPv4Network("100.64.0.0/10")
_HOME_NETWORKS = IPv4Network("192.168.0.0/16")
CONTAINER_MARKS = "/.dockerenv", "/run/.containerenv"


class Interface(NamedTuple):
    name: str
    address: IPv4Interface


def in_container() -> bool:
    marked = any(Path(mark).exists() for mark in CONTAINER_MARKS)
    return marked or "KUBERNETES_SERVICE_HOST" in os.environ


def own_addresses() -> tuple[str, ...]:
    """Best first. Empty in a container, whose addresses mean nothing outside it."""
    return _look_up(time.monotonic() // INTERFACES_KEPT_SECONDS)


@lru_cache(maxsize=1)
def _look_up(_period: float) -> tuple[str, ...]:
    if in_container():
        return ()
    interfaces = _running_interfaces()
    gateways = _gateways(interfaces, time.monotonic() // ROUTES_KEPT_SECONDS)
    ranked = sorted(interfaces, key=lambda interface: _rank(interface, gateways))
    return tuple(dict.fromkeys(str(interface.address.ip) for interface in ranked))


@lru_cache(maxsize=1)
def _gateways(_interfaces: tuple[Interface, ...], _period: float) -> list[IPv4Address]:
    return default_gateways()


def _running_interfaces() -> tuple[Interface, ...]:
    running = {name for name, status in psutil.net_if_stats().items() if status.isup}
    return tuple(
        Interface(name, IPv4Interface(f"{one.address}/{one.netmask or 32}"))
        for name, addresses in psutil.net_if_addrs().items()
        if name in running
        for one in addresses
        if one.family == socket.AF_INET and not one.address.startswith(("127.", "169.254."))
    )


def _rank(interface: Interface, gateways: list[IPv4Address]) -> tuple[int, ...]:
    """A sort key, lowest best. Prefers Wi-Fi to a VPN, even if the VPN has the first route."""
    name, address = interface
    routes = [place for place, gateway in enumerate(gateways) if gateway in address.network]
    is_vpn = bool(_VPN.match(name)) or address.network.num_addresses == 1
    is_virtual = bool(_VIRTUAL.match(name)) or any(address.ip in n for n in _VIRTUAL_NETWORKS)
    return (
        is_vpn or not routes,
        is_vpn or is_virtual,
        not _WIRELESS.match(name),
        min(routes, default=len(gateways)),
        not is_vpn,
        address.ip not in _HOME_NETWORKS,
        int(address.ip),
    )
