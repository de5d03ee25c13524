from __future__ import annotations

from contextlib import AsyncExitStack

from upcard.store.interface import Store
from upcard.store.redis.client import TIMEOUT_SECONDS
from upcard.store.redis.cluster import RedisCluster
from upcard.store.redis.migration import migrate
from upcard.store.redis.players import RedisPlayers
from upcard.store.redis.risks import check_durable, check_version, find_risks
from upcard.store.redis.script import Files, Script, open_script
from upcard.store.redis.tables import RedisTables


class RedisStore(Store):
    """The production store, for any number of nodes."""

    def __init__(self, script: Script, opened: AsyncExitStack) -> None:
        self._script = script
        self._opened = opened
        self.tables = RedisTables(script)
        self.players = RedisPlayers(script)
        self.cluster = RedisCluster(script)

    @staticmethod
    async def open(
        url: str,
        wait_seconds: float = TIMEOUT_SECONDS,
        files: Files | None = None,
        accept_data_loss: bool = False,
    ) -> RedisStore:
        async with AsyncExitStack() as opened:
            script = await opened.enter_async_context(open_script(url, wait_seconds, files))
            await check_version(script)
            if not accept_data_loss:
                await check_durable(script)
            await migrate(script)
            return RedisStore(script, opened.pop_all())

    async def ping(self) -> None:
        await self._script("stored_format")

    async def risks(self) -> list[str]:
        return await find_risks(self._script)

    async def close(self) -> None:
        await self._opened.aclose()
