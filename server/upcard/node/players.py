"""Who people are, and what they have won."""

import hashlib
import secrets

from upcard.protocol.bodies import Leader, Leaderboard, NewPlayer, Profile
from upcard.protocol.text import player_name
from upcard.protocol.views import PlayerView, Score
from upcard.store.interface import Store
from upcard.store.records import ALL_GAMES, Player
from upcard.table.catalogue import find_board

LEADERS = 20


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def create(self, typed_name: str) -> NewPlayer:
        player = Player(secrets.token_urlsafe(9), player_name(typed_name))
        token = secrets.token_urlsafe(32)
        await self._store.create_player(player, _hashed(token))
        return NewPlayer(player.id, player.name, token)

    async def find(self, token: str | None) -> PlayerView | None:
        player = await self._store.find_player(_hashed(token)) if token else None
        return PlayerView(player.id, player.name) if player else None

    async def rename(self, player_id: str, typed_name: str) -> PlayerView:
        name = player_name(typed_name)
        await self._store.rename_player(Player(player_id, name))
        return PlayerView(player_id, name)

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


def _hashed(token: str) -> str:
    # A token is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
