"""Starting the server: the port, the store, and a clear line when either fails."""

import asyncio
import errno
import logging
import socket
import sys
from pathlib import Path

from upcard.cli.banner import print_banner
from upcard.cli.failure import Failure
from upcard.cli.stores import open_store
from upcard.web.addresses import Addresses, read_public_url
from upcard.web.server import serve

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


def launch(
    host: str,
    port: int,
    redis: str | None,
    data_dir: Path | None,
    public_url: str | None,
    rate_limits: bool,
) -> None:
    try:
        public_url = read_public_url(public_url) if public_url else None
    except ValueError as error:
        raise Failure(f"--public-url {public_url!r} will not do: {error}.") from None
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")

    async def run(listener: socket.socket) -> None:
        addresses = Addresses(host, listener.getsockname()[1], public_url)
        async with open_store(redis, data_dir) as (store, place):
            print_banner(addresses, place)
            await serve(listener, store, addresses, rate_limits)

    with _listen(host, port) as listener, asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(run(listener))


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
