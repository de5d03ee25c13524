"""Who people are, and what they have won."""

import hashlib
import re
import secrets
import textwrap
import time
from base64 import urlsafe_b64encode
from collections import Counter

from upcard.node.cluster.node import Node
from upcard.node.messages import Banned, Forget, PlayerChanged, Renamed
from upcard.node.throttle import Pause
from upcard.protocol.bodies import Leader, Leaderboard, NewPlayer, Profile
from upcard.protocol.lookalikes import skeleton
from upcard.protocol.refusals import Code, Refusal, banned
from upcard.protocol.text import player_name
from upcard.protocol.views import PlayerView, Score
from upcard.services.short_codes import as_meant, new_code
from upcard.store.interface import PlayerStore
from upcard.store.records import ALL_GAMES, ONE_TIME_CODE_SECONDS, Player
from upcard.table.catalogue import find_board
from upcard.words import say

LEADERS = 20
TRANSFER_SECONDS = 600

# 72 bits.
_RECOVERY_LENGTH = 16
_TRANSFER_CODE = re.compile(r"[\w-]+\.[\w-]{22}", re.ASCII)


class Accounts:
    def __init__(self, store: PlayerStore, node: Node) -> None:
        self._store = store
        self._node = node

    async def create(self, typed_name: str, member: bool) -> NewPlayer:
        player = Player(secrets.token_urlsafe(9), player_name(typed_name), member)
        token = _new_token()
        await self._store.create(player, _hashed(token), time.time())
        return NewPlayer(player.id, player.name, token)

    async def find(self, token: str | None) -> Player | None:
        return await self._store.find(_hashed(token), time.time()) if token else None

    async def make_member(self, player_id: str) -> None:
        await self._store.mark(player_id, "member")

    async def rename(self, player_id: str, typed_name: str, pause: Pause) -> PlayerView:
        renamed = PlayerView(player_id, player_name(typed_name))
        await self._store.rename(Player(player_id, renamed.name))
        self._node.change_player(PlayerChanged(player_id, "renamed", renamed.name))
        await self._at_each_table(renamed, Renamed(), pause)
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

    async def offer_recovery(self, player_id: str, once: bool) -> str:
        """Make a code to write down. With `once`, it does not replace the player's own."""
        code = new_code(_RECOVERY_LENGTH)
        until = time.time() + ONE_TIME_CODE_SECONDS if once else None
        await self._store.offer_recovery(player_id, _hashed(code), until)
        # The operator makes codes for people who have long been away, and might expire meanwhile.
        await self._store.note_seen([player_id], time.time())
        return "-".join(textwrap.wrap(code, 4))

    async def claim(self, pasted: str) -> NewPlayer:
        """Takes a recovery code, a transfer code, or the link that holds one."""
        token = _new_token()
        if found := _TRANSFER_CODE.match(pasted.rpartition("#claim=")[2].strip()):
            player = await self._store.redeem_code(_hashed(found[0]), _hashed(token), time.time())
        else:
            player = await self._store.recover(
                _hashed(as_meant(pasted)), _hashed(token), time.time()
            )
        if player is None:
            why = "transfer-code-wrong" if found else "recovery-code-wrong"
            raise Refusal(Code.BAD_CODE, say(why))
        if player.banned:
            raise banned()
        return NewPlayer(player.id, player.name, token)

    async def sign_out_others(self, player_id: str, token: str) -> None:
        await self._store.keep_only(player_id, _hashed(token))
        self._node.change_player(PlayerChanged(player_id, "signed_out"))

    async def ban(self, player: Player, on: bool, pause: Pause) -> None:
        """The store is told first of a ban and last of its end, so no table meets them too soon."""
        if on:
            await self._store.ban(player.id, True)
            self._node.change_player(PlayerChanged(player.id, "banned"))
        await self._at_each_table(PlayerView(player.id, player.name), Banned(on), pause)
        if not on:
            await self._store.ban(player.id, False)

    async def forget(self, player_id: str, pause: Pause) -> None:
        """Remove the player from their tables first, so that after a failure they can retry."""
        self._node.change_player(PlayerChanged(player_id, "forgotten"))
        await self._at_each_table(PlayerView(player_id, ""), Forget(), pause)
        await self._store.delete(player_id)
        # Again, for a socket that was opened meanwhile.
        self._node.change_player(PlayerChanged(player_id, "forgotten"))

    async def profile(self, player: Player) -> Profile:
        tallies = await self._store.scores(player.id)
        scores = {board: Score(t.wins, t.pushes, t.losses) for board, t in tallies.items()}
        return Profile(player.id, player.name, scores, player.member, player.has_recovery_code)

    async def leaderboard(self, preset: str | None) -> Leaderboard:
        board = find_board(preset) if preset else ALL_GAMES
        rows = await self._store.leaderboard(board, LEADERS)
        # Not numbered, since a table numbers namesakes by arrival, and may do so the other way.
        alike = Counter(skeleton(player.name) for player, _ in rows)
        names = {
            one.id: f"{one.name} #{one.id[:4]}" if alike[skeleton(one.name)] > 1 else one.name
            for one, _ in rows
        }
        return Leaderboard(
            [Leader(one.id, names[one.id], got.wins, got.pushes, got.losses) for one, got in rows]
        )

    async def _at_each_table(
        self, player: PlayerView, command: Renamed | Banned | Forget, pause: Pause
    ) -> None:
        for table_id in await self._store.tables_of(player.id):
            await pause()
            result = await self._node.ask(table_id, player, command)
            if result.code and result.code not in (Code.NO_TABLE, Code.TABLE_DAMAGED):
                raise Refusal(result.code, result.text)


def _new_token() -> str:
    return secrets.token_urlsafe(32)


def _hashed(secret: str) -> str:
    # The secret is long and random, so a slow or salted hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
