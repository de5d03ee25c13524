"""A page's language: the one that this browser has chosen, or else the nearest to its list."""

from starlette.requests import Request
from starlette.responses import Response

from upcard.web.identity import COOKIE_SECONDS
from upcard.words.languages import Language, nearest

_COOKIE = "upcard-language"
_MOST_LANGUAGES = 20


def language_of(request: Request) -> Language:
    """Browsers list their languages best first."""
    wishes = request.headers.get("accept-language", "").split(",")[:_MOST_LANGUAGES]
    chosen = request.cookies.get(_COOKIE, "")
    return nearest([chosen, *(wish.partition(";")[0].strip() for wish in wishes)])


def choose(response: Response, wanted: str) -> None:
    response.set_cookie(_COOKIE, nearest([wanted]).tag, COOKIE_SECONDS, httponly=True)
