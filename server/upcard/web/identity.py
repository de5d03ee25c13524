"""A browser is known by its cookie, a program by its bearer token."""

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from upcard.protocol.refusals import no_player
from upcard.protocol.views import PlayerView
from upcard.web.site import site_of

COOKIE = "upcard"
# The longest that browsers allow.
_COOKIE_SECONDS = 400 * 24 * 3600


def token_of(connection: HTTPConnection) -> str | None:
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    return bearer.strip() if scheme.lower() == "bearer" else connection.cookies.get(COOKIE)


async def identify(request: Request) -> PlayerView | None:
    return await site_of(request).players.find(token_of(request))


async def known_player(request: Request) -> PlayerView:
    player = await identify(request)
    if player is None:
        raise no_player()
    return player


def remember(request: Request, response: Response, token: str) -> None:
    secure = _is_https(request)
    response.set_cookie(COOKIE, token, _COOKIE_SECONDS, httponly=True, secure=secure)


def _is_https(request: Request) -> bool:
    # A tunnel's guests come by HTTPS while its host browses http://localhost: the page knows best.
    if origin := request.headers.get("origin"):
        return origin.startswith("https:")
    public_url = site_of(request).addresses.public_url or ""
    return request.scope["scheme"] == "https" or public_url.startswith("https:")
