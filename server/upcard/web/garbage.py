"""Keeping Python's garbage collections short, however many sockets are open.

A full collection visits every object, which at 10,000 sockets stalls all tables for a good part of
a second. So whatever survives a collection is frozen, and later ones pass it by. Reference counts
still free it. Only cycles among frozen objects stay, until a thaw at a quiet moment.
"""

import asyncio
import gc
import itertools
from collections.abc import Callable

_COLLECT_SECONDS = 0.5
_THAW_EVERY = 60
_QUIET_SOCKETS = 500
# A node that is never quiet takes one long pause a day.
_THAW_ANYWAY_EVERY = int(24 * 3600 / _COLLECT_SECONDS)


async def collect_garbage(open_sockets: Callable[[], int]) -> None:
    gc.set_threshold(20_000)
    for turn in itertools.count(1):
        if (
            turn % _THAW_EVERY == 0 and open_sockets() <= _QUIET_SOCKETS
        ) or turn % _THAW_ANYWAY_EVERY == 0:
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        await asyncio.sleep(_COLLECT_SECONDS)
