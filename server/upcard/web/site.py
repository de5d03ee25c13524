from dataclasses import dataclass

from starlette.requests import HTTPConnection

from upcard.node.lobby import Lobby
from upcard.node.node import Node
from upcard.node.players import Players
from upcard.store.interface import Store
from upcard.web.addresses import Addresses
from upcard.web.client_files import ClientFiles
from upcard.web.limits import Limits


@dataclass(frozen=True)
class Site:
    """All that the routes work with."""

    store: Store
    node: Node
    lobby: Lobby
    players: Players
    limits: Limits
    addresses: Addresses
    client: ClientFiles


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
