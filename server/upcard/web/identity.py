"""A browser is known by its cookie, a program by its bearer token.

A browser sends a host's cookies to all its ports and paths. So the first server on a host takes the
cookie's plain name, any other adds the player's id to it, and each heeds the token that it knows.
"""

from typing import NamedTuple

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from upcard.protocol.bodies import NewPlayer
from upcard.protocol.refusals import no_player
from upcard.protocol.views import PlayerView
from upcard.web.site import site_of

COOKIE = "upcard"
# The longest that browsers allow.
_COOKIE_SECONDS = 400 * 24 * 3600
# Each costs a look in the store.
_MOST_COOKIES = 20


class Visitor(NamedTuple):
    player: PlayerView | None = None
    # The name of the cookie by which they are known.
    cookie: str | None = None


async def recognise(connection: HTTPConnection) -> Visitor:
    players = site_of(connection).players
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return Visitor(await players.find(bearer.strip()))
    # A browser lists its newest cookie last.
    names = [name for name in reversed(connection.cookies) if name.partition(".")[0] == COOKIE]
    for name in names[:_MOST_COOKIES]:
        if player := await players.find(connection.cookies[name]):
            return Visitor(player, name)
    return Visitor()


async def identify(connection: HTTPConnection) -> PlayerView | None:
    return (await recognise(connection)).player


async def known_player(request: Request) -> PlayerView:
    player = await identify(request)
    if player is None:
        raise no_player()
    return player


def remember(request: Request, response: Response, visitor: Visitor, player: NewPlayer) -> None:
    """The browser stops being `visitor`, and becomes `player`."""
    unused = f"{COOKIE}.{player.id}" if COOKIE in request.cookies else COOKIE
    _set_cookie(request, response, visitor.cookie or unused, player.token)


def renew(request: Request, response: Response, visitor: Visitor) -> None:
    if visitor.cookie:
        _set_cookie(request, response, visitor.cookie, request.cookies[visitor.cookie])
        response.headers["cache-control"] = "private, no-cache"


def _set_cookie(request: Request, response: Response, name: str, token: str) -> None:
    response.set_cookie(name, token, _COOKIE_SECONDS, httponly=True, secure=_is_https(request))


def _is_https(request: Request) -> bool:
    # A tunnel's guests come by HTTPS while its host browses http://localhost: the page knows best.
    if origin := request.headers.get("origin"):
        return origin.startswith("https:")
    # Any proxy may be believed here, since the header can only make its sender's cookie stricter.
    if "https" in (request.scope["scheme"], request.headers.get("x-forwarded-proto")):
        return True
    return (site_of(request).addresses.public_url or "").startswith("https:")
