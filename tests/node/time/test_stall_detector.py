import asyncio
import time
from types import SimpleNamespace

import pytest

from upcard.node.time import stall_detector as module
from upcard.node.time.stall_detector import ClockSkew, StallDetector


async def test_what_is_read_after_a_freeze_counts_as_having_come_before_it():
    stalls = StallDetector(lambda: None)
    beating = asyncio.create_task(stalls.watch())
    await asyncio.sleep(0)
    before = stalls.unread_since
    time.sleep(1)  # noqa: ASYNC251 (The freeze itself.)
    while stalls.unread_since == before:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    beating.cancel()
    assert stalls.unread_since < before + 1


async def test_one_stall_after_another_does_not_add_up_to_a_freeze(monkeypatch):
    now = 0.0

    async def stall(seconds):
        nonlocal now
        now += seconds + 1.5
        if now > 10:
            raise asyncio.CancelledError

    monkeypatch.setattr(module, "time", SimpleNamespace(time=lambda: now))
    monkeypatch.setattr(module, "steady", lambda: now)
    monkeypatch.setattr(module, "asyncio", SimpleNamespace(sleep=stall))
    stalls = StallDetector(lambda: None)
    with pytest.raises(asyncio.CancelledError):
        await stalls.watch()
    last_beat = 5 * 1.75
    assert stalls.unread_since == last_beat - 1.5
    assert stalls.skew == ClockSkew()


@pytest.mark.parametrize(
    ("unix", "steady", "skew"),
    [
        (2, 2, ClockSkew()),
        (2.25, 2, ClockSkew()),
        (3601, 1, ClockSkew(3600)),
        (-3599, 1, ClockSkew(-3600)),
        (3600, 3600, ClockSkew(3600, stalls=1)),
        (3000, 3600, ClockSkew(3000, stalls=1)),
    ],
)
def test_a_clock_that_is_set_is_told_from_a_sleep(monkeypatch, unix, steady, skew):
    clocks, told = [9000, 0], []
    monkeypatch.setattr(module, "time", SimpleNamespace(time=lambda: clocks[0]))
    monkeypatch.setattr(module, "steady", lambda: clocks[1])
    stalls = StallDetector(lambda: told.append(stalls.skew))
    clocks[:] = 9000 + unix, steady
    assert stalls.now() == stalls.now() == 9000 + unix
    assert told == ([skew] if skew.seconds else [])
    assert stalls.past_the_gaps(8990) == 8990 + max(skew.seconds, 0)
    assert stalls.past_the_gaps(stalls.now()) == stalls.now()
