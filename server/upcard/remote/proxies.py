"""Which proxy, if any, stands between us and a server. Requests and the socket go the same way."""

import ipaddress
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from websockets.exceptions import InvalidProxy
from websockets.proxy import parse_proxy

from upcard.remote.errors import Unreachable

_HTTP = ("http://", "https://")


def proxy_for(root: str) -> str | None:
    """The proxy's URL, which may hold a password. `via_proxy` words it without one."""
    server = urlsplit(root)
    if _is_this_machine(server.hostname or "") or proxy_bypass(server.netloc):
        return None
    proxies = {
        scheme: url if "://" in url else f"http://{url}" for scheme, url in getproxies().items()
    }
    if server.scheme in proxies:
        return proxies[server.scheme]
    # `all_proxy` is often a SOCKS proxy, which we cannot use.
    return proxies["all"] if proxies.get("all", "").startswith(_HTTP) else None


def usable_proxy(root: str) -> str | None:
    """Raises `Unreachable` in place of the libraries' own errors, which quote the password."""
    proxy = proxy_for(root)
    try:
        if proxy is None or (proxy.startswith(_HTTP) and parse_proxy(proxy)):
            return proxy
    except (InvalidProxy, ValueError):
        pass
    raise Unreachable(
        f"Cannot reach {root}{via_proxy(root)}: that is not an HTTP proxy's address."
        f"{bypass_advice(root)}"
    )


def via_proxy(root: str) -> str:
    proxy = proxy_for(root)
    if proxy is None:
        return ""
    scheme, _, rest = proxy.partition("://")
    return f" through the proxy {scheme}://{rest.rpartition('@')[2].rstrip('/')}"


def bypass_advice(root: str) -> str:
    return f" To go direct, add {urlsplit(root).hostname} to no_proxy." if proxy_for(root) else ""


def _is_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
