"""Works out the address at which other people can open this server."""

import ipaddress
import re
from urllib.parse import urlsplit

from msgspec import Struct
from starlette.requests import HTTPConnection

from upcard.protocol.frames import AddressSource, Links
from upcard.web.links.interfaces import own_addresses

_HOST_HEADER = re.compile(r"([\w.-]+|\[[\da-fA-F.]*:[\da-fA-F:.]+\])(:\d{1,5})?", re.ASCII)
_PROXY_HEADERS = "forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip"


class Base(Struct, frozen=True):
    """The address that an invitation starts with."""

    url: str
    source: AddressSource
    local_only: bool
    # `url` and this machine's other addresses. Given only to a browser on the machine itself.
    choices: tuple[str, ...] | None = None
    # The links are local only, and listening on more addresses would not help.
    needs_public_url: bool = False

    def links(self, key: str | None, watch_key: str) -> Links:
        return Links(
            key=key,
            watch_key=watch_key,
            url=f"{self.url}/t/{key}" if key else None,
            watch_url=f"{self.url}/t/{watch_key}",
            source=self.source,
            local_only=self.local_only,
            choices=self.choices,
            needs_public_url=self.needs_public_url,
        )


class Addresses(Struct, frozen=True):
    host: str
    port: int
    public_url: str | None = None

    @property
    def local_url(self) -> str:
        return self._url("localhost" if is_this_machine(self.host) else self.host)

    @property
    def listens_everywhere(self) -> bool:
        return self.host in ("0.0.0.0", "::")

    def network_url(self) -> str | None:
        if not is_this_machine(self.host):
            return self._url(self.host)
        address = network_address() if self.listens_everywhere else None
        return self._url(address) if address else None

    def other_urls(self) -> list[str]:
        """This machine's other addresses, in case `network_url` is the wrong guess."""
        return list(map(self._url, own_addresses()[1:])) if self.listens_everywhere else []

    def base(self, connection: HTTPConnection) -> Base:
        if self.public_url:
            local = is_this_machine(urlsplit(self.public_url).hostname or "")
            return Base(self.public_url, "public_url", local, needs_public_url=local)
        host = _HOST_HEADER.fullmatch(connection.headers.get("host", ""))
        local = not host or is_this_machine(host[1])
        if local and (network_url := self.network_url()):
            others = self.other_urls() if _comes_from_this_machine(connection) else []
            choices = (network_url, *others) if host and others else None
            return Base(network_url, "network", local_only=False, choices=choices)
        scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
        url = f"{scheme}://{host[0]}" if host else self.local_url
        return Base(url, "request", local, needs_public_url=local and self.listens_everywhere)

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def is_this_machine(host: str) -> bool:
    """Whether the host is localhost or the like, which no other machine can use to reach us."""
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host.lower().rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _comes_from_this_machine(connection: HTTPConnection) -> bool:
    """Check the peer, since anyone can forge Host. A tunnel is local too, so rule out proxies."""
    if connection.client is None or any(name in connection.headers for name in _PROXY_HEADERS):
        return False
    return is_this_machine(connection.client.host.removeprefix("::ffff:"))


def network_address() -> str | None:
    """The IPv4 address that others on the same network are most likely to reach."""
    return next(iter(own_addresses()), None)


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
