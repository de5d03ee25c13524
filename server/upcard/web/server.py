"""The app on uvicorn."""

import asyncio
import socket
from dataclasses import dataclass
from random import SystemRandom
from types import FrameType

import uvicorn

from upcard.node.actor.resources import Resources
from upcard.node.cluster.node import Node
from upcard.node.coach.coach import Coach
from upcard.node.throttle import Throttle
from upcard.services.accounts import Accounts
from upcard.services.administration import Administration
from upcard.services.expiry import Expiry
from upcard.services.histories import Histories
from upcard.services.join_codes import JoinCodes
from upcard.services.lobby import Lobby
from upcard.services.qr_codes import QrCodes
from upcard.store.interface import Store
from upcard.web.app import create_app
from upcard.web.assets.client_files import ClientFiles
from upcard.web.club_secrets import ClubSecrets
from upcard.web.garbage import collect_garbage
from upcard.web.http.bounded_http import IDLE_SECONDS, BoundedHttp
from upcard.web.http.listener import Listener, files_for_visitors
from upcard.web.http.trusted_proxies import Proxies
from upcard.web.limits import Limits
from upcard.web.links.addresses import Addresses
from upcard.web.shares import Shares
from upcard.web.site import Site
from upcard.web.socket.handover import Handover


@dataclass(frozen=True)
class Policy:
    rate_limits: bool
    max_sockets: int
    trusted_proxies: list[str]
    secrets: ClubSecrets
    keep_days: int | None = None


class _Server(uvicorn.Server):
    """uvicorn's server without a port of its own: `Listener` accepts the connections."""

    def __init__(self, port: socket.socket, site: Site, proxies: Proxies) -> None:
        super().__init__(_configure(site, proxies))
        self._port = port
        self._listener = Listener(
            lambda: BoundedHttp(self.config, self.server_state, {}),
            lambda: site.limits.open_sockets,
            site.shares,
            proxies,
        )

    async def main_loop(self) -> None:
        async with asyncio.TaskGroup() as group:
            accepting = group.create_task(self._listener.accept(self._port))
            await super().main_loop()
            accepting.cancel()
        self._port.close()
        self._listener.drop_the_unopened()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # Do not call uvicorn's handler: it would raise the signal again before the store is closed.
        self.force_exit, self.should_exit = self.should_exit, True


async def serve(
    listener: socket.socket, store: Store, addresses: Addresses, policy: Policy
) -> None:
    """Serve until SIGINT or SIGTERM, and then leave our tables to the other nodes."""
    bot_throttle = Throttle(at_once=4, burst_seconds=0.25) if policy.rate_limits else None
    resources = Resources(store, Coach(), SystemRandom(), policy.rate_limits, bot_throttle)
    node, lobby = Node(resources), Lobby(resources)
    accounts = Accounts(store.players, node)
    # Keep some file descriptors for HTTP, or nobody could be told that the server is full.
    most_sockets = min(policy.max_sockets, files_for_visitors() * 9 // 10)
    site = Site(
        store=store,
        node=node,
        lobby=lobby,
        players=accounts,
        administration=Administration(store, node, lobby, accounts),
        secrets=policy.secrets,
        histories=Histories(store, lobby),
        join_codes=JoinCodes(store.tables, lobby),
        coach=resources.coach,
        qr_codes=QrCodes(),
        limits=Limits(store.cluster, node, policy.rate_limits, most_sockets),
        shares=Shares(policy.rate_limits),
        addresses=addresses,
        client=ClientFiles(),
    )
    async with asyncio.TaskGroup() as group:
        chores = (
            node.run(),
            Expiry(store, node, lobby, accounts, policy.keep_days).run(),
            node.stalls.watch(),
            site.shares.forget_the_departed(),
            collect_garbage(lambda: site.limits.open_sockets),
        )
        tasks = [group.create_task(chore) for chore in chores]
        await node.joined.wait()
        proxies = Proxies(policy.trusted_proxies, addresses.public_url)
        await _Server(listener, site, proxies).serve([])
        for task in tasks:
            task.cancel()


def _configure(site: Site, proxies: Proxies) -> uvicorn.Config:
    return uvicorn.Config(
        proxies.before(create_app(site)),
        interface="asgi3",
        lifespan="off",
        # Below this level uvicorn logs each bad request, and paths. A table's path is its key.
        log_level="error",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        http=BoundedHttp,
        ws=Handover,
        ws_per_message_deflate=False,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=1,
    )
