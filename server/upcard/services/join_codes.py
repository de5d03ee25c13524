"""Six characters that stand for a table's play link, for a remote control or a voice call."""

import time

from upcard.protocol.bodies import JoinCode
from upcard.protocol.refusals import Code, Refusal, table_closed, watch_only
from upcard.services.lobby import Lobby
from upcard.services.short_codes import as_meant, new_code
from upcard.store.interface import TableStore
from upcard.store.records import Invitation

CODE_SECONDS = 12 * 3600
LENGTH = 6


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

    async def key_for(self, typed: str) -> str:
        code = as_meant(typed)
        if len(code) != LENGTH:
            raise Refusal(Code.BAD_CODE, "That code is wrong: a code has six letters and digits.")
        invitation = await self._store.find_code(code)
        if invitation is None:
            raise Refusal(Code.BAD_CODE, "That code is wrong. Check it, and try again.")
        if invitation.until <= time.time():
            raise Refusal(Code.BAD_CODE, "That code is too old. Ask the host for the new one.")
        try:
            return (await self._lobby.find(invitation.key, None)).key
        except Refusal as refusal:
            if refusal.code is not Code.LINK_REPLACED:
                raise
            raise Refusal(
                Code.LINK_REPLACED, "The host has replaced that code. Ask for the new one."
            ) from None
