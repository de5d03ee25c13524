"""The app on uvicorn."""

import asyncio
import socket
from dataclasses import dataclass
from random import SystemRandom
from types import FrameType

import uvicorn

from upcard.node.coach import Coach
from upcard.node.expiry import expire_the_abandoned
from upcard.node.history import Histories
from upcard.node.lobby import Lobby
from upcard.node.node import Node
from upcard.node.players import Players
from upcard.node.services import Services
from upcard.store.interface import Store
from upcard.web.addresses import Addresses
from upcard.web.app import create_app
from upcard.web.client_files import ClientFiles
from upcard.web.framing import MOST_MESSAGE_BYTES
from upcard.web.garbage import collect_garbage
from upcard.web.handover import Handover, Http
from upcard.web.limits import Limits
from upcard.web.site import Site


@dataclass(frozen=True)
class Policy:
    rate_limits: bool
    max_sockets: int
    trusted_proxies: list[str]


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # uvicorn would raise the signal again, before the store has been closed.
        self.force_exit, self.should_exit = self.should_exit, True


async def serve(
    listener: socket.socket, store: Store, addresses: Addresses, policy: Policy
) -> None:
    """Serve until SIGINT or SIGTERM, and then leave our tables to the other nodes."""
    services = Services(store, Coach(), SystemRandom(), policy.rate_limits)
    node, lobby = Node(services), Lobby(services)
    site = Site(
        store=store,
        node=node,
        lobby=lobby,
        players=Players(store.players, node, lobby),
        histories=Histories(store),
        coach=services.coach,
        limits=Limits(store.cluster, node, policy.rate_limits, policy.max_sockets),
        addresses=addresses,
        client=ClientFiles(),
    )
    async with asyncio.TaskGroup() as group:
        chores = (
            node.run(),
            expire_the_abandoned(store),
            node.pulse.beat(),
            collect_garbage(lambda: site.limits.open_sockets),
        )
        tasks = [group.create_task(chore) for chore in chores]
        await node.joined.wait()
        await _Server(_configure(site, policy)).serve([listener])
        for task in tasks:
            task.cancel()


def _configure(site: Site, policy: Policy) -> uvicorn.Config:
    return uvicorn.Config(
        create_app(site),
        lifespan="off",
        # Below this level uvicorn logs paths, and a table's path is its key.
        log_level="warning",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(policy.trusted_proxies),
        forwarded_allow_ips=policy.trusted_proxies,
        http=Http,
        ws=Handover,
        ws_per_message_deflate=False,
        # These matter only to sockets that are not handed over.
        ws_max_size=MOST_MESSAGE_BYTES,
        ws_ping_interval=10,
        ws_ping_timeout=20,
        timeout_graceful_shutdown=1,
    )
