"""A page's language: the one that this browser has chosen, or else the nearest to its list."""

import re

from starlette.requests import Request
from starlette.responses import Response

from upcard.web.identity import COOKIE_SECONDS
from upcard.words.languages import Language, nearest

_COOKIE = "upcard-language"
_MOST_LANGUAGES = 20
_UNWANTED = re.compile(r";\s*q=0(\.0*)?\s*$")


def language_of(request: Request) -> Language:
    """Browsers list their languages best first."""
    wishes = request.headers.get("accept-language", "").split(",")[:_MOST_LANGUAGES]
    chosen = request.cookies.get(_COOKIE, "")
    listed = (wish.partition(";")[0].strip() for wish in wishes if not _UNWANTED.search(wish))
    return nearest([chosen, *listed])


def choose(response: Response, language: Language) -> None:
    """The server sets the cookie, since Safari drops one from a script after a week."""
    response.set_cookie(_COOKIE, language.tag, COOKIE_SECONDS, httponly=True)
