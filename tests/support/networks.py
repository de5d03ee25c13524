"""Made-up interfaces and routes."""

import socket
from ipaddress import IPv4Address, IPv4Interface
from types import SimpleNamespace

import psutil
import pytest

from upcard.web.links import interfaces

# Never undone. Unlike `setattr`, it refuses a name that has gone.
_PATCHES = pytest.MonkeyPatch()


def pretend(addresses, gateways="", container=False, replace=_PATCHES.setattr):
    """Takes `"eth0=10.0.0.7/24, wg0=10.8.0.2/32"`, and the default routes' gateways in order."""
    found = {}
    for entry in addresses.split(", "):
        name, text = entry.split("=")
        address, netmask = IPv4Interface(text).with_netmask.split("/")
        found[name] = [SimpleNamespace(family=socket.AF_INET, address=address, netmask=netmask)]
    replace(psutil, "net_if_addrs", lambda: found)
    replace(psutil, "net_if_stats", lambda: dict.fromkeys(found, SimpleNamespace(isup=True)))
    replace(interfaces, "default_gateways", lambda: list(map(IPv4Address, gateways.split())))
    replace(interfaces, "CONTAINER_MARKS", [__file__] if container else [])
