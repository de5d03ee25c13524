import asyncio
import time
from types import SimpleNamespace

import pytest

from upcard.node import pulse as module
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


async def test_one_stall_after_another_does_not_add_up_to_a_freeze(monkeypatch):
    now = 0.0

    async def stall(seconds):
        nonlocal now
        now += seconds + 1.5
        if now > 10:
            raise asyncio.CancelledError

    monkeypatch.setattr(module, "time", SimpleNamespace(time=lambda: now, monotonic=lambda: now))
    monkeypatch.setattr(module, "asyncio", SimpleNamespace(sleep=stall))
    pulse = Pulse()
    with pytest.raises(asyncio.CancelledError):
        await pulse.beat()
    last_beat = 5 * 1.75
    assert pulse.unread_since == last_beat - 1.5
