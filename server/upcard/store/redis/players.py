from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec.json import encode

from upcard.store.backup import SavedPlayer
from upcard.store.interface import PlayerStore
from upcard.store.records import (
    MOST_TOKENS,
    NO_KEY,
    RECENT_VISITS,
    SEEN_WITHIN_SECONDS,
    Listed,
    Player,
    Tally,
    Visit,
)
from upcard.store.redis.script import Script, paired
from upcard.store.search_terms import starts_of, terms_of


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
        starts = encode(starts_of(start))
        return _players(await self._script("search_players", starts, offset, limit))

    async def rename(self, player: Player) -> None:
        await self._script("rename_player", *naming(player))

    async def mark(self, player_id: str, flag: Literal["member", "hosted"]) -> None:
        await self._script("mark_player", player_id, flag)

    async def ban(self, player_id: str, on: bool) -> None:
        await self._script("ban", player_id, int(on))

    async def banned(self) -> set[str]:
        return {id.decode() for id in await self._script("banned")}

    async def offer_recovery(self, player_id: str, code_hash: str, until: float | None) -> None:
        ends = [] if until is None else [until]
        await self._script("offer_recovery", player_id, code_hash, *ends)

    async def recover(self, code_hash: str, token_hash: str, now: float) -> Player | None:
        return _player(await self._script("recover", code_hash, token_hash, now, MOST_TOKENS))

    async def keep_only(self, player_id: str, token_hash: str) -> None:
        await self._script("keep_only_token", player_id, token_hash)

    async def offer_code(self, player_id: str, code_hash: str, until: float) -> None:
        await self._script("offer_code", player_id, code_hash, int(until * 1000))

    async def redeem_code(self, code_hash: str, token_hash: str, now: float) -> Player | None:
        return _player(await self._script("redeem_code", code_hash, token_hash, MOST_TOKENS))

    async def note_visit(self, player_id: str, table_id: str, key: str, now: float) -> str | None:
        last_key = await self._script("note_visit", player_id, table_id, key, now, RECENT_VISITS)
        return last_key.decode() if last_key else None

    async def visits(self, player_id: str) -> list[Visit]:
        return [
            Visit(
                id.decode(),
                key.decode() if key else NO_KEY,
                Listed(entry or b"", float(at), bool(public)),
            )
            for id, key, entry, at, public in await self._script("visits", player_id, RECENT_VISITS)
        ]

    async def tables_of(self, player_id: str) -> list[str]:
        return [id.decode() for id in await self._script("tables_of", player_id)]

    async def scores(self, player_id: str) -> dict[str, Tally]:
        return tallies(paired(await self._script("player_fields", player_id)), "own")

    async def leaderboard(self, board: str, limit: int) -> list[tuple[Player, Tally]]:
        return [
            (Player(id.decode(), name.decode()), Tally(*(int(count or 0) for count in counts)))
            for id, name, *counts in await self._script("leaderboard", board, limit - 1)
            if name
        ]

    async def progress(self, player_id: str) -> bytes:
        return await self._script("progress", player_id) or b""

    async def replace_progress(self, player_id: str, old: bytes, new: bytes) -> bool:
        return bool(await self._script("replace_progress", player_id, old, new))

    async def delete(self, player_id: str) -> None:
        await self._script("delete_player", player_id)
        if self._script.files:
            self._script.files.clear_deleted()

    async def note_seen(self, player_ids: Sequence[str], now: float) -> None:
        await self._script("note_seen", now, encode(player_ids))

    async def unseen(self, since: float, offset: int, limit: int) -> list[str]:
        return [id.decode() for id in await self._script("unseen_players", since, offset, limit)]


def tallies(fields: Mapping[str, bytes], kind: str) -> dict[str, Tally]:
    counts: dict[str, dict[str, int]] = {}
    for field, value in fields.items():
        if field.startswith(f"{kind}:"):
            _, board, count = field.split(":")
            counts.setdefault(board, {})[count] = int(value)
    return {board: Tally(**tally) for board, tally in counts.items()}


def naming(player: Player | SavedPlayer) -> tuple[str, str, str]:
    return player.id, player.name, "\n".join(terms_of(player.name))


def _players(rows: Sequence[Sequence[bytes]]) -> list[Player]:
    return list(filter(None, map(_player, rows)))


def _player(row: Sequence[bytes] | None) -> Player | None:
    if not (row and row[1]):
        return None
    id, name, *flags = row
    return Player(id.decode(), name.decode(), *map(bool, flags))
