"""The views that the page shows between two frames, on rounds that the server's table played."""

from itertools import pairwise

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from tests.support.evening import Evening
from tests.support.javascript import evaluate
from upcard.games.presets import PRESETS
from upcard.table.model import clocks

STEPS = """async (frames) => {
  const { stepsBetween } = await import("./live/steps.js");
  return frames.slice(1).map(({ table, events }, index) =>
    stepsBetween(frames[index].table, events, table).map(({ view, departed }) => ({
      view, isFinal: view === table, isResult: !!departed,
    })));
}"""


class Framed(Evening):
    def __init__(self, *arguments, **options):
        self.frames = []
        super().__init__(*arguments, **options)

    def keep(self, change):
        super().keep(change)
        self.frames.append(to_builtins({"table": self.view, "events": change.events}))


def stakes(seat):
    return sum(hand["bet"] or 0 for hand in seat["hands"]) + (seat["insurance"] or 0)


@pytest.mark.parametrize("preset", PRESETS)
def test_while_cards_are_still_to_come_nothing_is_asked_and_nobody_is_paid(preset):
    frames = Framed("Ann Bo Cy", seed=3, preset=preset).play_rounds(15).frames
    runs = evaluate(STEPS, frames)
    assert sum(step["isResult"] for run in runs for step in run) == 15

    for (before, after), run in zip(pairwise(frames), runs, strict=True):
        assert run[-1]["isFinal"]
        was_waiting = before["table"]["phase"] == "waiting"
        for view in (step["view"] for step in run if not step["isFinal"]):
            assert view["phase"] == "playing", after["events"]
            assert not any(seat["turn"] for seat in view["seats"]), after["events"]
            for old, seat in zip(before["table"]["seats"], view["seats"], strict=True):
                assert (seat["actions"], seat["score"]) == ([], old["score"])
                if seat["chips"] is not None:
                    owned = old["chips"] + (0 if was_waiting else stakes(old))
                    assert seat["chips"] + stakes(seat) == owned


def test_a_swap_is_shown_card_by_card_while_another_seat_keeps_its_question(swap):
    game = Framed("Ann Bo", preset="swap", rules={"together": True})
    game.deal("H2 H9 S8 HK HQ SJ DA", bet=10)
    game.do("Ann", "swap")
    [run] = evaluate(STEPS, game.frames[-2:])
    hands = [step["view"]["seats"][0]["hands"][0] for step in run]
    assert [(" ".join(hand["cards"]), hand.get("name")) for hand in hands[:3]] == [
        ("H2 HK", "15 points"),
        ("HK", None),
        ("HK DA", "27 points"),
    ]
    for view in (step["view"] for step in run):
        assert [seat["actions"] for seat in view["seats"]] == [[], ["keep", "swap"]]
        assert view["deadline"] == game.view.deadline


def test_no_view_shows_a_round_without_hands_when_someone_is_sat_out_at_the_deal():
    game = Framed("Ann Bo")
    game.table.seats[1] = replace(game.table.seats[1], missed_deals=1)
    game.do("Ann", "ready")
    game.wait(clocks.COUNTDOWN_SECONDS)
    assert [event["type"] for event in game.frames[-1]["events"][:2]] == ["sit_out", "deal"]
    views = [step["view"] for step in evaluate(STEPS, game.frames)[-1]]
    assert all(view["seats"][0]["hands"] for view in views if view["phase"] != "waiting")
