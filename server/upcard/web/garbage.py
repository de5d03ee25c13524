"""Keeps Python's garbage collections short, however many sockets are open.

A full collection visits every object, which at 10,000 sockets stalls all tables for too long. So
whatever survives a collection is frozen, and later collections skip it. Reference counting still
frees frozen objects, but cycles among them stay until we unfreeze ("thaw") them.

So requests, sockets and tables must leave no cycles. A malformed handshake does leave one, but it
seldom lives long enough to be frozen.
"""

import asyncio
import gc
import itertools
import sys
from collections.abc import Callable

_COLLECT_SECONDS = 0.2
_THAW_EVERY = 150
# In Python's allocated blocks: about four times what a socket and its share of a table take.
_BLOCKS_A_SOCKET = 300


async def collect_garbage(open_sockets: Callable[[], int]) -> None:
    gc.set_threshold(5_000)
    blocks_after_thaw = 0
    for turn in itertools.count():
        thaw = turn % _THAW_EVERY == 0 and is_time_to_thaw(
            open_sockets(), sys.getallocatedblocks(), blocks_after_thaw
        )
        if thaw:
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        if thaw:
            blocks_after_thaw = sys.getallocatedblocks()
        await asyncio.sleep(_COLLECT_SECONDS)


def is_time_to_thaw(sockets: int, blocks: int, blocks_after_thaw: int) -> bool:
    """A thaw is a long pause, so do it only with no sockets, or if memory has grown too far."""
    return not sockets or blocks > 2 * blocks_after_thaw + _BLOCKS_A_SOCKET * sockets
