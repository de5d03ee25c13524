"""The app on uvicorn."""

import socket
from random import Random, SystemRandom
from types import FrameType

import uvicorn

from upcard.node.lobby import Lobby
from upcard.node.node import Node
from upcard.node.players import Players
from upcard.store.interface import Store
from upcard.web.addresses import Addresses
from upcard.web.app import create_app
from upcard.web.client_files import ClientFiles
from upcard.web.site import Site

# Far above what a command may hold, so that most oversized frames get a refusal and not a close.
_FRAME_BYTES = 1 << 20


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # uvicorn would raise the signal again, before the store has been closed.
        self.force_exit, self.should_exit = self.should_exit, True


def shuffler() -> Random:
    return SystemRandom()


async def serve(
    listener: socket.socket, store: Store, addresses: Addresses, rate_limits: bool
) -> None:
    """Serve until SIGINT or SIGTERM."""
    node = Node(store, shuffler())
    site = Site(store, node, Lobby(store), Players(store), addresses, ClientFiles(), rate_limits)
    config = uvicorn.Config(
        create_app(site),
        lifespan="off",
        # Below this level uvicorn logs paths, and a table's path is its key.
        log_level="warning",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws_max_size=_FRAME_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=20,
        timeout_graceful_shutdown=2,
    )
    try:
        await _Server(config).serve([listener])
    finally:
        await node.stop()
