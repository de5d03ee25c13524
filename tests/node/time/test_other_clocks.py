from types import SimpleNamespace

import pytest

from upcard.node.messages import ClockReading
from upcard.node.time import other_clocks
from upcard.node.time.other_clocks import OtherClocks


@pytest.fixture
def ours(monkeypatch):
    clock = SimpleNamespace(steady=100.0)
    monkeypatch.setattr(other_clocks, "steady", lambda: clock.steady)
    monkeypatch.setattr(other_clocks, "time", SimpleNamespace(time=lambda: 9000 + clock.steady))
    return clock


def hear(ours, clock, delay, lead=0):
    """From a node whose steady clock is 500 s ahead of ours."""
    reading = ClockReading("them", ours.steady + 500, 9000 + ours.steady + lead)
    ours.steady += delay
    return clock.take(reading)


def test_a_slow_reading_makes_a_command_expire_sooner_and_never_later(ours):
    clock = OtherClocks().of("them")
    hear(ours, clock, delay=2)
    assert clock.no_later_than(200) == 698
    hear(ours, clock, delay=0.25)
    hear(ours, clock, delay=4)
    assert clock.no_later_than(200) == 699.75


def test_a_slow_reading_is_not_taken_for_a_clock_that_differs(ours, caplog):
    others = OtherClocks()
    assert not any(hear(ours, others.of("them"), delay) for delay in (0.01, 0.01, 2.5, 2.5))
    assert (others.furthest_behind(), caplog.messages) == (0, [])


def test_a_clock_that_differs_is_logged_once_and_remembered_for_a_while(ours, caplog):
    others = OtherClocks()
    assert [hear(ours, others.of("them"), 0, lead=-6) for _ in range(5)] == [True] + [False] * 4
    assert ["6 s behind ours" in line for line in caplog.messages] == [True]
    for seconds_later, behind in ((800, 6), (200, 0)):
        ours.steady += seconds_later
        others.forget_the_dead()
        assert others.furthest_behind() == behind
