import asyncio
import time

from upcard.node.pulse import Pulse


async def test_what_is_read_after_a_freeze_counts_as_having_come_before_it():
    pulse = Pulse()
    beating = asyncio.create_task(pulse.beat())
    await asyncio.sleep(0)
    before = pulse.unread_since
    time.sleep(1)  # noqa: ASYNC251 (The freeze itself.)
    while pulse.unread_since == before:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    beating.cancel()
    assert pulse.unread_since < before + 1
