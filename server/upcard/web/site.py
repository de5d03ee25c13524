from dataclasses import dataclass

from starlette.requests import HTTPConnection

from upcard.node.lobby import Lobby
from upcard.node.node import Node
from upcard.node.players import Players
from upcard.store.interface import Store
from upcard.web.addresses import Addresses
from upcard.web.client_files import ClientFiles


@dataclass(frozen=True)
class Site:
    """All that the routes work with."""

    store: Store
    node: Node
    lobby: Lobby
    players: Players
    addresses: Addresses
    client: ClientFiles
    rate_limits: bool


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
