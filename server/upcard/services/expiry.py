"""Deletes the tables and players that have not been used for a long time."""

import asyncio
import time
from contextlib import suppress

from upcard.node.time.steady_clock import steady
from upcard.store.interface import Store
from upcard.store.records import StoreUnavailable
from upcard.table.model import clocks

# A table's history can be megabytes, and moves wait while it is deleted.
_TABLES_AT_ONCE = 5
_PLAYERS_AT_ONCE = 200


async def expire_the_abandoned(store: Store) -> None:
    """Every node does this. Doing it twice is harmless."""
    steady_epoch = time.time() - steady()
    while True:
        await asyncio.sleep(clocks.EXPIRY_ROUND_SECONDS)
        # Also go by the steady clock, so that setting the clock ahead while we run deletes nothing.
        now = min(time.time(), steady_epoch + steady())
        with suppress(StoreUnavailable):
            while await store.tables.expire(now - clocks.TABLE_KEPT_SECONDS, _TABLES_AT_ONCE):
                pass
            while await store.players.expire(now - clocks.PLAYER_KEPT_SECONDS, _PLAYERS_AT_ONCE):
                pass
