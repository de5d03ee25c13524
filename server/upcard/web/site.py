from dataclasses import dataclass

from starlette.requests import HTTPConnection

from upcard.node.cluster.node import Node
from upcard.node.coach.coach import Coach
from upcard.services.accounts import Accounts
from upcard.services.administration import Administration
from upcard.services.histories import Histories
from upcard.services.join_codes import JoinCodes
from upcard.services.lobby import Lobby
from upcard.services.qr_codes import QrCodes
from upcard.store.interface import Store
from upcard.web.assets.client_files import ClientFiles
from upcard.web.club_secrets import ClubSecrets
from upcard.web.limits import Limits
from upcard.web.links.addresses import Addresses
from upcard.web.shares import Shares


@dataclass(frozen=True)
class Site:
    """All that the routes work with."""

    store: Store
    node: Node
    lobby: Lobby
    players: Accounts
    histories: Histories
    join_codes: JoinCodes
    administration: Administration
    secrets: ClubSecrets
    coach: Coach
    qr_codes: QrCodes
    limits: Limits
    shares: Shares
    addresses: Addresses
    client: ClientFiles


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
