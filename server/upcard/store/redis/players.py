from collections.abc import Mapping, Sequence

from msgspec.json import encode

from upcard.store.interface import PlayerStore
from upcard.store.records import (
    MOST_TOKENS,
    MOST_VISITS,
    SEEN_WITHIN_SECONDS,
    Listed,
    Player,
    Tally,
    Visit,
)
from upcard.store.redis.script import Script, paired


class RedisPlayers(PlayerStore):
    def __init__(self, script: Script) -> None:
        self._script = script

    async def create(self, player: Player, token_hash: str, now: float) -> None:
        await self._script("create_player", player.id, player.name, now, token_hash)

    async def find(self, token_hash: str, now: float) -> Player | None:
        return _player(await self._script("find_player", token_hash, now, SEEN_WITHIN_SECONDS))

    async def names(self, player_ids: Sequence[str]) -> dict[str, str]:
        found = map(_player, await self._script("names", encode(player_ids)))
        return {player.id: player.name for player in found if player}

    async def rename(self, player: Player) -> None:
        await self._script("rename_player", player.id, player.name)

    async def offer_code(self, player_id: str, code_hash: str, until: float) -> None:
        await self._script("offer_code", player_id, code_hash, int(until * 1000))

    async def redeem_code(self, code_hash: str, token_hash: str, now: float) -> Player | None:
        return _player(await self._script("redeem_code", code_hash, token_hash, MOST_TOKENS))

    async def note_visit(self, player_id: str, table_id: str, key: str, now: float) -> str | None:
        last_key = await self._script("note_visit", player_id, table_id, key, now, MOST_VISITS)
        return last_key.decode() if last_key else None

    async def visits(self, player_id: str) -> list[Visit]:
        return [
            Visit(table_id.decode(), key.decode(), Listed(entry or b"", float(at), bool(public)))
            for table_id, key, entry, at, public in await self._script("visits", player_id)
        ]

    async def scores(self, player_id: str) -> dict[str, Tally]:
        return tallies(paired(await self._script("player_fields", player_id)), "own")

    async def leaderboard(self, board: str, limit: int) -> list[tuple[Player, Tally]]:
        return [
            (Player(id.decode(), name.decode()), Tally(*(int(count or 0) for count in counts)))
            for id, name, *counts in await self._script("leaderboard", board, limit - 1)
            if name
        ]

    async def delete(self, player_id: str) -> None:
        await self._script("delete_player", player_id)
        if self._script.files:
            self._script.files.clear_deleted()

    async def expire(self, unseen_since: float, limit: int) -> int:
        return int(await self._script("expire_players", unseen_since, limit))


def tallies(fields: Mapping[str, bytes], kind: str) -> dict[str, Tally]:
    counts: dict[str, dict[str, int]] = {}
    for field, value in fields.items():
        if field.startswith(f"{kind}:"):
            _, board, count = field.split(":")
            counts.setdefault(board, {})[count] = int(value)
    return {board: Tally(**tally) for board, tally in counts.items()}


def _player(row: Sequence[bytes] | None) -> Player | None:
    return Player(row[0].decode(), row[1].decode()) if row and row[1] else None
