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
    folded,
)
from upcard.store.redis.script import Script, paired


class RedisPlayers(PlayerStore):
    def __init__(self, script: Script) -> None:
        self._script = script

    async def create(self, player: Player, token_hash: str, now: float) -> None:
        await self._script("create_player", *naming(player), now, int(player.member), token_hash)

    async def find(self, token_hash: str, now: float) -> Player | None:
        return _player(await self._script("find_player", token_hash, now, SEEN_WITHIN_SECONDS))

    async def get(self, player_ids: Sequence[str]) -> list[Player]:
        return _players(await self._script("get_players", encode(player_ids)))

    async def search(self, start: str, offset: int, limit: int) -> list[Player]:
        return _players(await self._script("search_players", folded(start), offset, limit))

    async def rename(self, player: Player) -> None:
        await self._script("rename_players", *naming(player))

    async def make_member(self, player_id: str) -> None:
        await self._script("make_member", player_id)

    async def ban(self, player_id: str, on: bool) -> None:
        await self._script("ban", player_id, int(on))

    async def banned(self) -> set[str]:
        return {id.decode() for id in await self._script("banned")}

    async def offer_recovery(self, player_id: str, code_hash: str, once: bool) -> None:
        kind = "one-time" if once else "recovery"
        await self._script("offer_recovery", player_id, kind, code_hash)

    async def recover(self, code_hash: str, token_hash: str) -> Player | None:
        return _player(await self._script("recover", code_hash, token_hash, MOST_TOKENS))

    async def keep_only(self, player_id: str, token_hash: str) -> None:
        await self._script("keep_only_token", player_id, token_hash)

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


def naming(player: Player) -> tuple[str, str, str]:
    return player.id, player.name, folded(player.name)


def _players(rows: Sequence[Sequence[bytes]]) -> list[Player]:
    return list(filter(None, map(_player, rows)))


def _player(row: Sequence[bytes] | None) -> Player | None:
    if not (row and row[1]):
        return None
    id, name, *flags = row
    return Player(id.decode(), name.decode(), *map(bool, flags))
