"""Six characters that stand for a table's play link, for a remote control or a voice call."""

import re
import time
from urllib.parse import unquote_plus

from upcard.protocol.bodies import JoinCode
from upcard.protocol.refusals import Code, Refusal, table_closed, watch_only
from upcard.protocol.text import clean
from upcard.protocol.views import PlayerView
from upcard.services.lobby import Lobby
from upcard.services.short_codes import as_meant, new_code
from upcard.store.interface import TableStore
from upcard.store.records import Invitation
from upcard.table.model.keys import KEY
from upcard.words import say

CODE_SECONDS = 12 * 3600
LENGTH = 6

_TABLE_LINK = re.compile(rf"(?:/tv?/|^(?=\S{{22}}$))({KEY.pattern})", re.ASCII | re.IGNORECASE)
_JOIN_LINK = re.compile(r".*/(?:j/|tv/|(?:j|tv)\?code=)([^&#?]+)", re.IGNORECASE)


class JoinCodes:
    def __init__(self, store: TableStore, lobby: Lobby) -> None:
        self._store = store
        self._lobby = lobby

    async def offer(self, table_id: str, key: str) -> JoinCode:
        """The table's code, good from now for the whole time. It stays while it is asked for."""
        table = await self._lobby.read(table_id)
        if key != table.key:
            raise watch_only()
        if table.closed:
            raise table_closed(table.closed_by_operator)
        now, code = time.time(), None
        invitation = Invitation(key, now + CODE_SECONDS)
        while code is None:
            code = await self._store.offer_code(new_code(LENGTH), invitation, now)
        return JoinCode(code, CODE_SECONDS)

    async def find(self, code: str) -> Invitation:
        invitation = await self._store.find_code(code)
        if invitation is None:
            raise Refusal(Code.BAD_CODE, say("code-wrong"))
        return invitation

    async def find_held(self, code: str, player: PlayerView) -> Invitation | None:
        """Only if the player has its play link already, so that guessing gains them nothing."""
        # First, so that a right guess takes no longer than a wrong one.
        keys = await self._lobby.keys_held(player)
        invitation = await self._store.find_code(code)
        return invitation if invitation and invitation.key in keys else None

    async def key_for(self, invitation: Invitation) -> str:
        if invitation.until <= time.time():
            raise Refusal(Code.BAD_CODE, say("code-too-old"))
        try:
            return (await self._lobby.find(invitation.key, None)).key
        except Refusal as refusal:
            if refusal.code is not Code.LINK_REPLACED:
                raise
            raise Refusal(Code.LINK_REPLACED, say("code-replaced")) from None


def key_in_link(pasted: str) -> str | None:
    """The key of a table's link anywhere in the text, or a bare key."""
    found = _TABLE_LINK.search(clean(pasted))
    return found[1] if found else None


def code_in(typed: str) -> str:
    """A bare code, or that of a join link, which may have more words after it."""
    link = _JOIN_LINK.match(clean(typed))
    code = as_meant(unquote_plus(link[1]))[:LENGTH] if link else as_meant(typed)
    if len(code) != LENGTH:
        raise Refusal(Code.BAD_CODE, say("code-malformed"))
    return code
