"""Under which address other people can open this server."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

import psutil
from msgspec import Struct
from starlette.requests import HTTPConnection

from upcard.protocol.frames import AddressSource, Links

_HOST_HEADER = re.compile(r"([\w.-]+|\[[\da-fA-F.]*:[\da-fA-F:.]+\])(:\d{1,5})?", re.ASCII)
# Containers, virtual machines and VPNs: a friend on the same Wi-Fi cannot reach these.
_VIRTUAL_INTERFACES = ("br-", "docker", "tun", "utun", "vbox", "veth", "virbr", "vmnet", "wg")


class Base(Struct, frozen=True):
    """The address that an invitation starts with."""

    url: str
    source: AddressSource
    local_only: bool

    def links(self, key: str | None, watch_key: str) -> Links:
        return Links(
            key=key,
            watch_key=watch_key,
            url=f"{self.url}/t/{key}" if key else None,
            watch_url=f"{self.url}/t/{watch_key}",
            source=self.source,
            local_only=self.local_only,
        )


class Addresses(Struct, frozen=True):
    host: str
    port: int
    public_url: str | None = None

    @property
    def local_url(self) -> str:
        return self._url("localhost" if is_this_machine(self.host) else self.host)

    def network_url(self) -> str | None:
        """Looked up each time, because a laptop moves between networks."""
        if not is_this_machine(self.host):
            return self._url(self.host)
        address = network_address() if self.host in ("0.0.0.0", "::") else None
        return self._url(address) if address else None

    def base(self, connection: HTTPConnection) -> Base:
        if self.public_url:
            return Base(
                self.public_url,
                "public_url",
                is_this_machine(urlsplit(self.public_url).hostname or ""),
            )
        host = _HOST_HEADER.fullmatch(connection.headers.get("host", ""))
        local = not host or is_this_machine(host[1])
        if local and (network_url := self.network_url()):
            return Base(network_url, "network", local_only=False)
        scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
        return Base(f"{scheme}://{host[0]}" if host else self.local_url, "request", local)

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def is_this_machine(host: str) -> bool:
    """Whether the name means "here" to whoever opens it."""
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host.lower().rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def network_address() -> str | None:
    """The IPv4 address that others on the same network are most likely to reach."""
    running = {name for name, status in psutil.net_if_stats().items() if status.isup}
    candidates = [
        (name.lower().startswith(_VIRTUAL_INTERFACES), not ip.startswith("192.168."), ip)
        for name, addresses in psutil.net_if_addrs().items()
        if name in running
        for ip in (one.address for one in addresses if one.family == socket.AF_INET)
        if not ip.startswith(("127.", "169.254."))
    ]
    return min(candidates)[2] if candidates else None


def read_public_url(typed: str) -> str:
    """Take an address as people paste it: with no scheme, or with a slash at the end."""
    text = typed.strip()
    parts = urlsplit(text if "://" in text else f"https://{text}")
    plain_path = re.fullmatch(r"[\w./~%-]*", parts.path, re.ASCII)
    if parts.scheme not in ("http", "https") or not _HOST_HEADER.fullmatch(parts.netloc):
        raise ValueError("expected an address like https://cards.example.com")
    if parts.query or parts.fragment or not plain_path:
        raise ValueError("expected a host and at most a plain path, with no ? or #")
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"
