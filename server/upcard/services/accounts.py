"""Who people are, and what they have won."""

import asyncio
import hashlib
import re
import secrets
import time
from base64 import urlsafe_b64encode

from upcard.node.cluster.node import Node
from upcard.node.messages import CommandResult, Forget, Renamed
from upcard.node.throttle import Pause
from upcard.protocol.bodies import Leader, Leaderboard, NewPlayer, Profile
from upcard.protocol.refusals import Code, Refusal
from upcard.protocol.text import player_name
from upcard.protocol.views import PlayerView, Score
from upcard.services.lobby import Lobby
from upcard.store.interface import PlayerStore
from upcard.store.records import ALL_GAMES, Player
from upcard.table.catalogue import find_board

LEADERS = 20
TRANSFER_SECONDS = 600

_CODE = re.compile(r"([\w-]+\.)?[\w-]{22}", re.ASCII)


class Accounts:
    def __init__(self, store: PlayerStore, node: Node, lobby: Lobby) -> None:
        self._store = store
        self._node = node
        self._lobby = lobby

    async def create(self, typed_name: str) -> NewPlayer:
        player, token = Player(secrets.token_urlsafe(9), player_name(typed_name)), _new_token()
        await self._store.create(player, _hashed(token), time.time())
        return NewPlayer(player.id, player.name, token)

    async def find(self, token: str | None) -> PlayerView | None:
        player = await self._store.find(_hashed(token), time.time()) if token else None
        return PlayerView(player.id, player.name) if player else None

    async def rename(self, player: PlayerView, typed_name: str, pause: Pause) -> PlayerView:
        name = player_name(typed_name)
        table_ids = await self._lobby.tables_named_after(player)
        await self._store.rename(Player(player.id, name))
        self._node.change_player(player.id, name)
        # A table that cannot be told now takes the new name at the player's next visit.
        renamed = PlayerView(player.id, name)
        for table_id in table_ids:
            await pause()
            if (await self._ask(table_id, renamed, Renamed())).code is Code.UNAVAILABLE:
                break
        return renamed

    async def offer_transfer(self, player: PlayerView) -> str:
        """Make a code with which one more device becomes this player.

        The code starts with the player's name, so that the device can ask before claiming it. The
        whole code is hashed, so the name cannot be forged.
        """
        name = urlsafe_b64encode(player.name.encode()).decode().rstrip("=")
        code = f"{name}.{secrets.token_urlsafe(16)}"
        await self._store.offer_code(player.id, _hashed(code), time.time() + TRANSFER_SECONDS)
        return code

    async def claim(self, pasted: str) -> NewPlayer:
        found = _CODE.match(pasted.strip())
        code, token = found[0] if found else pasted, _new_token()
        player = await self._store.redeem_code(_hashed(code), _hashed(token), time.time())
        if player is None:
            raise Refusal(Code.BAD_CODE, "That code is wrong, used or too old. Make a new one.")
        return NewPlayer(player.id, player.name, token)

    async def forget(self, player_id: str, pause: Pause) -> None:
        """Remove the player from their tables first, so that after a failure they can retry."""
        self._node.change_player(player_id, None)
        for visit in await self._store.visits(player_id):
            await pause()
            await self._forget_at(visit.table_id, player_id)
        await self._store.delete(player_id)

    async def profile(self, player: PlayerView) -> Profile:
        tallies = await self._store.scores(player.id)
        scores = {board: Score(t.wins, t.pushes, t.losses) for board, t in tallies.items()}
        return Profile(player.id, player.name, scores)

    async def leaderboard(self, preset: str | None) -> Leaderboard:
        board = find_board(preset) if preset else ALL_GAMES
        return Leaderboard(
            [
                Leader(player.id, player.name, tally.wins, tally.pushes, tally.losses)
                for player, tally in await self._store.leaderboard(board, LEADERS)
            ]
        )

    async def _ask(
        self, table_id: str, player: PlayerView, command: Forget | Renamed
    ) -> CommandResult:
        answer: asyncio.Queue[CommandResult] = asyncio.Queue()
        self._node.submit(table_id, player, "", command, answer.put_nowait)
        return await answer.get()

    async def _forget_at(self, table_id: str, player_id: str) -> None:
        result = await self._ask(table_id, PlayerView(player_id, ""), Forget())
        if result.code and result.code not in (Code.NO_TABLE, Code.TABLE_DAMAGED):
            raise Refusal(result.code, result.message)


def _new_token() -> str:
    return secrets.token_urlsafe(32)


def _hashed(secret: str) -> str:
    # The secret is long and random, so a slow or salted hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
