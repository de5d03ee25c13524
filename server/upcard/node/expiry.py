"""Deleting what nobody has come back for."""

import asyncio
import time
from contextlib import suppress

from upcard.store.interface import Store
from upcard.store.records import StoreUnavailable
from upcard.table import clocks

_AT_ONCE = 200


async def expire_the_abandoned(store: Store) -> None:
    """Every node does this. Doing it twice is harmless."""
    while True:
        await asyncio.sleep(clocks.EXPIRY_ROUND_SECONDS)
        with suppress(StoreUnavailable):
            while await store.tables.expire(time.time() - clocks.TABLE_KEPT_SECONDS, _AT_ONCE):
                pass
            while await store.players.expire(time.time() - clocks.PLAYER_KEPT_SECONDS, _AT_ONCE):
                pass
