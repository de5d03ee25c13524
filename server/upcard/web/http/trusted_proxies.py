"""Decides which peers' X-Forwarded headers are believed."""

import logging
from collections.abc import Awaitable, Sequence
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import cast
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

log = logging.getLogger(__name__)

THIS_MACHINE = "127.0.0.1", "::1"
# Cloudflare's quick tunnel adds the visitor's address to X-Forwarded-For, so it is trusted by
# default. No other is: one that merely passed the header on would let visitors forge it.
_QUICK_TUNNEL = ".trycloudflare.com"


class Proxies:
    def __init__(self, trusted: Sequence[str], public_url: str | None) -> None:
        if not trusted and (urlsplit(public_url or "").hostname or "").endswith(_QUICK_TUNNEL):
            trusted = THIS_MACHINE
        self._networks = [form for one in trusted for form in _both_forms(ip_network(one))]
        self._has_warned = False

    def __contains__(self, host: str) -> bool:
        return any(ip_address(host) in network for network in self._networks)

    def before(self, app: ASGIApp) -> ASGIApp:
        """Wrap the app, so that it sees the visitor's address in place of a trusted proxy's."""
        if self._networks:
            trusted = [str(network) for network in self._networks]
            return cast(ASGIApp, ProxyHeadersMiddleware(app, trusted))  # type: ignore[arg-type]

        def trusting_nobody(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
            self._warn_of_a_proxy(scope)
            return app(scope, receive, send)

        return trusting_nobody

    def _warn_of_a_proxy(self, scope: Scope) -> None:
        if self._has_warned or b"x-forwarded-for" not in dict(scope["headers"]):
            return
        if scope["client"] and ip_address(host := scope["client"][0]).is_private:
            self._has_warned = True
            log.warning(
                "A request came through a proxy at %s, whose visitors all share one address's "
                "limits. If it is yours, name it in --trusted-proxies.",
                host,
            )


def _both_forms(network: IPv4Network | IPv6Network) -> list[IPv4Network | IPv6Network]:
    """A network in both its forms: a listener on `::` sees 127.0.0.1 as ::ffff:127.0.0.1."""
    if isinstance(network, IPv4Network):
        return [network, IPv6Network(f"::ffff:{network.network_address}/{96 + network.prefixlen}")]
    if mapped := network.network_address.ipv4_mapped:
        return [network, IPv4Network((mapped, network.prefixlen - 96))]
    return [network]
