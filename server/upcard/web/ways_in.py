"""From a link or a code to its table. Guesses are limited, but shut out nobody who was let in."""

from starlette.requests import HTTPConnection

from upcard.protocol.refusals import Code, Refusal
from upcard.protocol.views import PlayerView
from upcard.services.join_codes import code_in
from upcard.services.lobby import Found
from upcard.web.identity import identify
from upcard.web.limits import WRONG_GUESSES, WRONG_JOIN_CODES, WRONG_JOIN_CODES_IN_ALL
from upcard.web.site import site_of


async def table_by_key(connection: HTTPConnection, key: str, player: PlayerView | None) -> Found:
    site = site_of(connection)
    try:
        async with site.limits.guessing(connection, WRONG_GUESSES, Code.NO_TABLE):
            return await site.lobby.find(key, player)
    except Refusal as refusal:
        is_over = refusal.code is Code.TOO_MANY
        if is_over and player and (found := await site.lobby.find_visited(key, player)):
            return found
        raise


async def key_by_code(connection: HTTPConnection, typed: str) -> str:
    """A code of the wrong length is no guess, and nor is one that is too old or was replaced."""
    site, code = site_of(connection), code_in(typed)
    try:
        async with site.limits.attempt(connection, WRONG_JOIN_CODES, WRONG_JOIN_CODES_IN_ALL):
            invitation = await site.join_codes.find(code)
    except Refusal as refusal:
        player = await identify(connection) if refusal.code is Code.TOO_MANY else None
        if player and (held := await site.join_codes.find_held(code, player)):
            return await site.join_codes.key_for(held)
        raise
    return await site.join_codes.key_for(invitation)
