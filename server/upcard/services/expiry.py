"""Deletes litter, and whatever has been unused for longer than the operator keeps things.

Age is counted in days on which a server ran, by a calendar in the store. So a wrong clock adds one
day at most, and a restored store, which has no calendar, starts from nothing.
"""

import asyncio
import json
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from math import inf

from upcard.node.cluster.node import Node
from upcard.node.time.steady_clock import steady
from upcard.protocol.refusals import Code, Refusal
from upcard.services.accounts import Accounts
from upcard.services.lobby import Lobby
from upcard.store.interface import Store
from upcard.store.records import StoreUnavailable
from upcard.table.model.state import Table

log = logging.getLogger(__name__)

DAY_SECONDS = 24 * 3600.0
ROUND_SECONDS = 600.0
LITTER_TABLE_DAYS = 30
LITTER_PLAYER_DAYS = 400
_AT_ONCE = 200

Find = Callable[[float, int, int], Awaitable[list[str]]]
Delete = Callable[[str, float], Awaitable[bool]]


def with_today(calendar: list[float], now: float, may_add: bool) -> list[float]:
    """Days that lie in the future came from a wrong clock, or else ours is wrong: forget them."""
    days = [day for day in calendar if day <= now + DAY_SECONDS]
    return [*days, now] if may_add and (not days or days[-1] + DAY_SECONDS <= now) else days


class Expiry:
    """Every node does this. Doing it twice is harmless."""

    def __init__(
        self, store: Store, node: Node, lobby: Lobby, accounts: Accounts, keep_days: int | None
    ) -> None:
        self._store = store
        self._node = node
        self._lobby = lobby
        self._accounts = accounts
        self._keep_days = keep_days
        self._calendar: list[float] = []
        self._swept_on: list[float] = []
        # By the steady clock, so that setting the clock again and again adds no more days.
        self._next_day_at = -inf

    async def run(self) -> None:
        await self._node.joined.wait()
        while True:
            with suppress(StoreUnavailable, Refusal):
                if here := self._node.players_here():
                    await self._store.players.note_seen(list(here), time.time())
                await self._turn_the_calendar()
                if self._calendar != self._swept_on:
                    await self._sweep()
                    self._swept_on = self._calendar
            await asyncio.sleep(ROUND_SECONDS)

    async def _turn_the_calendar(self) -> None:
        stored = json.loads(await self._store.cluster.setting("calendar") or "[]")
        days = with_today(stored, time.time(), may_add=steady() >= self._next_day_at)
        if days != stored:
            self._next_day_at = steady() + DAY_SECONDS
            days = days[-1 - max(LITTER_PLAYER_DAYS, self._keep_days or 0) :]
            await self._store.cluster.change_setting("calendar", json.dumps(days))
        self._calendar = days

    def _days_ago(self, days: int | None) -> float:
        """0 if the store has not been served for that long."""
        return self._calendar[-1 - days] if days and days < len(self._calendar) else 0.0

    async def _sweep(self) -> None:
        tables, players = self._store.tables, self._store.players
        kept_since = self._days_ago(self._keep_days)
        steps: list[tuple[str, Find, float, Delete]] = [
            ("tables", tables.unused, kept_since, tables.delete_if_unused),
            ("tables", tables.unused, self._days_ago(LITTER_TABLE_DAYS), self._delete_unplayed),
            ("players", players.unseen, kept_since, self._forget),
            ("players", players.unseen, self._days_ago(LITTER_PLAYER_DAYS), self._forget_passer_by),
        ]
        deleted: Counter[str] = Counter()
        # When the store fails, the write that was under way may have happened or not.
        is_unsure = False
        try:
            for kind, find, since, delete in steps:
                kept = 0
                while since and (ids := await find(since, kept, _AT_ONCE)):
                    for id in ids:
                        is_unsure = True
                        is_gone = await delete(id, since)
                        is_unsure = False
                        deleted[kind] += is_gone
                        kept += not is_gone
        finally:
            if deleted.total() or is_unsure:
                log.info(
                    "Deleted %s: %d of the tables and %d of the players.%s",
                    f"with --keep-days {self._keep_days}" if self._keep_days else "as litter",
                    *(deleted["tables"], deleted["players"]),
                    " The sweep was cut short, perhaps after one more." * is_unsure,
                )

    async def _delete_unplayed(self, table_id: str, since: float) -> bool:
        is_litter = await self._surely(table_id, lambda table: not table.has_dealt)
        return is_litter and await self._store.tables.delete_if_unused(table_id, since)

    async def _forget(self, player_id: str, since: float) -> bool:
        await self._accounts.forget(player_id, partial(asyncio.sleep, 0))
        return True

    async def _forget_passer_by(self, player_id: str, since: float) -> bool:
        players = self._store.players
        for one in await players.get([player_id]):
            if one.member or one.has_recovery_code or one.has_hosted or one.banned:
                return False
        if await players.scores(player_id) or await players.progress(player_id):
            return False
        # A table may have been handed to them, or be older than `has_hosted`.
        for table_id in await players.tables_of(player_id):
            if not await self._surely(table_id, lambda table: table.host_id != player_id):
                return False
        return await self._forget(player_id, since)

    async def _surely(self, table_id: str, holds: Callable[[Table], bool]) -> bool:
        """Nothing is sure of a damaged table, and anything of one that is gone."""
        try:
            return holds(await self._lobby.read(table_id))
        except Refusal as refusal:
            return refusal.code is Code.NO_TABLE
