"""A round that the page watched is judged with its proof alone, whole or as one player's cut."""

import copy

import pytest
from msgspec import convert, to_builtins

from tests.client.fairness.test_settlement import CHEATS, LIES
from tests.client.fairness.watching import PROVE, WATCH, WatchedEvening
from tests.support.javascript import evaluate
from upcard.games.presets import PRESETS
from upcard.node.crowd.cuts import Standings, cut_view, tally_of
from upcard.protocol.views import TableView


def party(size, rounds, seed=1, **options):
    names = " ".join(f"P{number}" for number in range(size))
    return WatchedEvening(names, seed, preset="party", **options).play_rounds(rounds)


def cut_for(game, seat):
    """The frames that reach the phone in that seat, less those that only move the tally."""
    frames = []
    for shoe, state, rules in game.frames:
        events = [event for event in state["events"] if event.get("seat", seat) == seat]
        if events or not frames:
            view = convert(state["table"], TableView)
            cut = to_builtins(cut_view(view, f"p{seat}", Standings(view), tally_of(view)))
            frames.append([shoe, {"seq": state["seq"], "events": events, "table": cut}, rules])
    return frames


def proven(evenings):
    return dict(zip(evenings, map(set, evaluate(PROVE, list(evenings.values()))), strict=True))


@pytest.mark.usefixtures("swap")
def test_honest_play_of_every_game_needs_no_history():
    evenings = {}
    for seed, (name, preset) in enumerate(PRESETS.items()):
        rules = {"penetration": 0} if "penetration" in preset.takes else {}
        players = " ".join("ABCD"[: preset.game.seats])
        game = WatchedEvening(players, seed, preset=name, rules=rules).play_rounds(15)
        assert len(game.proofs) == 15
        evenings[name] = game.frames, game.proofs
    assert proven(evenings) == {name: {"consistent"} for name in PRESETS}


@pytest.mark.long
def test_the_proof_catches_every_crooked_round_that_the_history_does(monkeypatch):
    watched, recorded = [], []
    for cheat in CHEATS.values():
        with monkeypatch.context() as patch:
            patch.setattr(*cheat)
            game = WatchedEvening("A B", 3, preset="vegas", rules={"penetration": 0})
            recorded.append(game.play_rounds(20).evidence())
            watched.append([game.frames, game.proofs])
    by_proof = evaluate(PROVE, watched)
    assert by_proof == [newest_first[::-1] for newest_first in evaluate(WATCH, recorded)]
    assert sum("mismatch" in verdicts for verdicts in by_proof) > len(CHEATS) / 2


@pytest.mark.parametrize("size", [31, 61, pytest.param(200, marks=pytest.mark.long)])
def test_a_cut_holds_with_its_proof_and_with_the_whole_history(size):
    game = party(size, 3)
    cuts = {seat: cut_for(game, seat) for seat in (0, 7, size // 2, size - 1)}
    judged = proven({seat: (frames, game.proofs) for seat, frames in cuts.items()})
    assert judged == {seat: {"consistent"} for seat in cuts}
    history = game.evidence()[1]
    judged = evaluate(WATCH, [[frames, history] for frames in cuts.values()])
    assert judged == [["consistent"] * 3] * len(cuts)


def another(card):
    return {"S": "H"}.get(card[0], "S") + card[1]


def change_my_card(table, seat):
    seat["hands"][0]["cards"][0] = another(seat["hands"][0]["cards"][0])


def change_the_hole_card(table, seat):
    table["dealer"]["cards"][1] = another(table["dealer"]["cards"][1])


def test_every_lie_about_my_hand_or_the_dealers_is_caught_in_a_cut():
    game = party(32, 1)
    seat = game.download().rounds[0].decisions[-1].seat
    frames, history = cut_for(game, seat), game.evidence()[1]
    lies = LIES | {
        "another card": ("waiting", change_my_card),
        "another hole card": ("waiting", change_the_hole_card),
        "a card more for the dealer": ("waiting", lambda t, _: t["dealer"]["cards"].append("S2")),
        "fewer lanes": ("playing", lambda table, _: table["crowd"].update(dealt_in=[*range(31)])),
        "no lane of mine": (
            "playing",
            lambda table, _: table["crowd"].update(dealt_in=[*range(40, 72)]),
        ),
    }
    shown = {"honest": frames}
    for name, (phase, lie) in lies.items():
        shown[name] = [copy.deepcopy(frame) for frame in frames]
        for _, state, _ in shown[name]:
            table = state["table"]
            if table["phase"] == phase and table["seats"] and table["seats"][0]["hands"]:
                lie(table, table["seats"][0])
    expected = {"honest": {"consistent"}} | {name: {"mismatch"} for name in lies}
    assert proven({name: (each, game.proofs) for name, each in shown.items()}) == expected
    judged = evaluate(WATCH, [[each, history] for each in shown.values()])
    assert dict(zip(shown, map(set, judged), strict=True)) == expected
