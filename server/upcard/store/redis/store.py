from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from redis.exceptions import RedisError

from upcard.store.interface import Store
from upcard.store.records import (
    FORMAT,
    Claim,
    Commit,
    Listed,
    Player,
    StoreError,
    StoreUnavailable,
    Tally,
    check_format,
)
from upcard.store.redis.connection import connect, public_name

_UNLISTED = Listed(b"", 0)


class RedisStore(Store):
    """The production store. Each method is one call of store.lua."""

    def __init__(self, url: str) -> None:
        super().__init__()
        self._redis = connect(url)
        self._name = public_name(url)
        self._script = self._redis.register_script(
            Path(__file__).with_name("store.lua").read_text()
        )

    @staticmethod
    async def open(url: str) -> RedisStore:
        store = RedisStore(url)
        try:
            check_format(int(await store._call("format", FORMAT)), store._name)
        except StoreError:
            await store.close()
            raise
        return store

    async def _commit_all(self, commits: Sequence[Commit]) -> Sequence[bool]:
        heads, blobs = [], []
        for commit in commits:
            listed = commit.listed or _UNLISTED
            heads.append((commit.table_id, commit.epoch, commit.version, commit.results, listed.at))
            blobs += [commit.state, listed.entry]
        stand = await self._call("commit_all", msgspec.json.encode(heads), *blobs)
        return [bool(stands) for stands in stand]

    async def create_table(
        self, table_id: str, keys: Sequence[str], state: bytes, listed: Listed | None
    ) -> None:
        listed = listed or _UNLISTED
        links = msgspec.json.encode(keys)
        await self._call("create_table", table_id, links, state, listed.entry, listed.at)

    async def find_table(self, key: str) -> str | None:
        table_id = await self._call("find_table", key)
        return table_id.decode() if table_id else None

    async def claim(self, table_id: str) -> Claim | None:
        row = await self._call("claim", table_id)
        return Claim(int(row[0]), int(row[1]), row[2] or b"") if row else None

    async def lobby(self, offset: int, limit: int) -> list[Listed]:
        rows = await self._call("lobby", offset, offset + limit - 1)
        return [Listed(entry, float(at)) for entry, at in rows if entry]

    async def create_player(self, player: Player, token_hash: str) -> None:
        await self._call("create_player", player.id, player.name, token_hash)

    async def find_player(self, token_hash: str) -> Player | None:
        row = await self._call("find_player", token_hash)
        return Player(row[0].decode(), row[1].decode()) if row else None

    async def rename_player(self, player: Player) -> None:
        await self._call("rename_player", player.id, player.name)

    async def scores(self, player_id: str) -> dict[str, Tally]:
        flat = await self._call("player_fields", player_id)
        counts: dict[str, dict[str, int]] = {}
        for field, value in zip(flat[::2], flat[1::2], strict=True):
            if field.startswith(b"own:"):
                _, board, count = field.decode().split(":")
                counts.setdefault(board, {})[count] = int(value)
        return {board: Tally(**tally) for board, tally in counts.items()}

    async def leaderboard(self, board: str, limit: int) -> list[tuple[Player, Tally]]:
        return [
            (Player(id.decode(), name.decode()), Tally(*(int(count or 0) for count in counts)))
            for id, name, *counts in await self._call("leaderboard", board, limit - 1)
        ]

    async def ping(self) -> None:
        await self._call("format", FORMAT)

    async def close(self) -> None:
        await self._redis.aclose()

    async def _call(self, operation: str, *arguments: bytes | str | float) -> Any:  # noqa: ANN401
        try:
            return await self._script(args=(operation, *arguments))
        except (RedisError, OSError) as error:
            cause = str(error).rstrip(".")
            raise StoreUnavailable(f"Cannot use Redis at {self._name}: {cause}.") from error
