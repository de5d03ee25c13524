"""Starting the server: the port, the store, and a clear line when either fails."""

import asyncio
import errno
import ipaddress
import logging
import socket
import sys
from contextlib import AbstractAsyncContextManager, suppress

from upcard.cli.banner import print_banner
from upcard.cli.failure import Failure
from upcard.cli.game_options import words
from upcard.cli.logs import start_logging
from upcard.store.interface import Store
from upcard.web.club_secrets import SHORTEST_ADMIN_TOKEN, ClubSecrets
from upcard.web.http.trusted_proxies import THIS_MACHINE
from upcard.web.links.addresses import Addresses, read_public_url
from upcard.web.server import Policy, serve

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


def launch(
    host: str,
    port: int,
    opening: AbstractAsyncContextManager[tuple[Store, str]],
    public_url: str | None,
    policy: Policy,
) -> None:
    try:
        public_url = read_public_url(public_url) if public_url else None
    except ValueError as error:
        raise Failure(f"--public-url {public_url!r} will not do: {error}.") from None
    start_logging()
    _allow_many_sockets()

    async def run(listener: socket.socket) -> None:
        addresses = Addresses(host, listener.getsockname()[1], public_url)
        async with opening as (store, place):
            risks = await store.risks()
            print_banner(addresses, place, policy.secrets)
            for risk in risks:
                logging.getLogger("upcard").warning(risk)
            await serve(listener, store, addresses, policy)

    with _listen(host, port) as listener, asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(run(listener))


def read_proxies(typed: str) -> list[str]:
    named = [THIS_MACHINE if word.lower() == "localhost" else [word] for word in words(typed)]
    try:
        return [str(ipaddress.ip_network(one, strict=False)) for some in named for one in some]
    except ValueError as error:
        raise Failure(f"--trusted-proxies: {error}.") from None


def read_secrets(admin_token: str | None, passphrase: str | None) -> ClubSecrets:
    if admin_token is not None and len(admin_token.strip()) < SHORTEST_ADMIN_TOKEN:
        raise Failure(
            f"--admin-token is too short: it needs {SHORTEST_ADMIN_TOKEN} characters or more."
        )
    if admin_token and not (admin_token.isascii() and admin_token.strip().isprintable()):
        raise Failure("--admin-token must be printable ASCII, since it travels in a header.")
    if passphrase is not None and not passphrase.strip():
        raise Failure("--passphrase is empty. Give some words, or leave the option out.")
    return ClubSecrets(admin_token, passphrase)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failure(f"Port {port} is already in use. Choose another with --port.") from None
        cause = str(error.strerror).partition(" (")[0]
        raise Failure(f"Cannot listen on {host}, port {port}: {cause}.") from None
    except (TypeError, ValueError):
        raise Failure(f"--host {host!r} is not an address.") from None
