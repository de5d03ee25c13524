"""A browser is known by its cookie, a program by its bearer token.

A browser sends a host's cookies to all its ports and paths, so its servers see each other's.
The first names its cookie `upcard`, and later ones `upcard.PLAYER_ID`. Each server tries them in
turn until it finds a token that it knows.
"""

import re
from typing import NamedTuple

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from upcard.protocol.bodies import NewPlayer
from upcard.protocol.refusals import Code, Refusal, banned, no_player
from upcard.protocol.views import PlayerView
from upcard.store.records import Player
from upcard.web.site import site_of
from upcard.words import say

COOKIE = "upcard"
_COOKIE_NAME = re.compile(rf"{COOKIE}(\.[\w-]+)?", re.ASCII)
TRIAL_COOKIE = "upcard-trial"
_TRIAL_SECONDS = 60
# The longest that browsers allow.
COOKIE_SECONDS = 400 * 24 * 3600
# Only the newest are tried, since each costs a look in the store.
_MOST_COOKIES = 20
# A proxy refuses an answer whose headers are too long.
_MOST_DELETED_AT_ONCE = 10


class Visitor(NamedTuple):
    account: Player | None = None
    token: str = ""
    # The name of the cookie by which they are known.
    cookie: str | None = None

    @property
    def player(self) -> PlayerView | None:
        return PlayerView(self.account.id, self.account.name) if self.account else None


def bearer_token(connection: HTTPConnection) -> str | None:
    """It has a header of its own too, since a proxy may use `Authorization` for its sign-in."""
    if token := connection.headers.get("upcard-token"):
        return token
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def recognise(connection: HTTPConnection) -> Visitor:
    """A banned player too."""
    players = site_of(connection).players
    # A bearer token that is nobody's may be a proxy's own.
    if (token := bearer_token(connection)) and (account := await players.find(token)):
        return Visitor(account, token)
    for name in _newest_first(connection)[:_MOST_COOKIES]:
        if account := await players.find(connection.cookies[name]):
            return Visitor(account, connection.cookies[name], name)
    return Visitor()


async def welcome_visitor(connection: HTTPConnection) -> Visitor:
    visitor = await recognise(connection)
    if visitor.account and visitor.account.banned:
        raise banned()
    return visitor


async def identify(connection: HTTPConnection) -> PlayerView | None:
    return (await welcome_visitor(connection)).player


async def known_account(request: Request) -> Player:
    account = (await welcome_visitor(request)).account
    if account is None:
        raise no_player()
    return account


async def known_player(request: Request) -> PlayerView:
    account = await known_account(request)
    return PlayerView(account.id, account.name)


async def check_member(request: Request) -> None:
    """On a server with no passphrase, everyone will do."""
    if site_of(request).secrets.members_only:
        account = (await welcome_visitor(request)).account
        if not (account and account.member):
            raise Refusal(Code.MEMBERS_ONLY, say("members-only"))


def remember(request: Request, response: Response, visitor: Visitor, player: NewPlayer) -> None:
    """Give the browser `player`'s cookie, in place of `visitor`'s if it has one."""
    unused = f"{COOKIE}.{player.id}" if COOKIE in request.cookies else COOKIE
    _set_cookie(request, response, visitor.cookie or unused, player.token)
    if not visitor.cookie:
        # An unknown token may be another server's, so it stays until it is too old to be tried.
        # Otherwise dead cookies would pile up until the browser's requests were too large.
        for name in _newest_first(request)[_MOST_COOKIES - 1 :][-_MOST_DELETED_AT_ONCE:]:
            response.delete_cookie(name)


def renew(request: Request, response: Response, visitor: Visitor) -> None:
    if visitor.cookie:
        _set_cookie(request, response, visitor.cookie, request.cookies[visitor.cookie])
        response.headers["cache-control"] = "private, no-cache"


def set_trial_cookie(request: Request, response: Response) -> None:
    """Like a player's, so that whatever would drop that one drops this."""
    response.set_cookie(TRIAL_COOKIE, "1", _TRIAL_SECONDS, httponly=True, secure=_is_https(request))


def _newest_first(connection: HTTPConnection) -> list[str]:
    """The names of Upcard's cookies. A browser lists its newest cookie last."""
    return [name for name in reversed(connection.cookies) if _COOKIE_NAME.fullmatch(name)]


def _set_cookie(request: Request, response: Response, name: str, token: str) -> None:
    response.set_cookie(name, token, COOKIE_SECONDS, httponly=True, secure=_is_https(request))


def _is_https(request: Request) -> bool:
    # Behind a tunnel, guests use HTTPS while the host uses http://localhost. `Origin` tells which.
    if origin := request.headers.get("origin"):
        return origin.startswith("https:")
    # Any proxy may be believed here, since the header can only make its sender's cookie stricter.
    if "https" in (request.scope["scheme"], request.headers.get("x-forwarded-proto")):
        return True
    return (site_of(request).addresses.public_url or "").startswith("https:")
