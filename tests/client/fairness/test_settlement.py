"""The page's own arithmetic, against the real table's and against tables that cheat."""

import copy
from random import Random

import pytest
from msgspec.structs import replace

from tests.client.fairness.watching import PROVE, WATCH, WatchedEvening
from tests.support.javascript import evaluate
from upcard.games.blackjack import open_dealer, settlement, standard
from upcard.games.blackjack.totals import count, total
from upcard.games.felt import Felt
from upcard.games.presets import PRESETS
from upcard.games.round import Outcome
from upcard.games.rules import Choice, Switch

GAMES = "classic", "vegas", "downtown", "european", "party", "open", "solo"


def house_rules(preset, chance):
    takes = PRESETS[preset].takes
    numbers = {"decks": (1, 2), "max_hands": (1, 2, 4), "penetration": (0, 0.6, 1)}
    values = {name: numbers[name] for name in takes if name in numbers}
    values |= {name: (False, True) for name, kind in takes.items() if isinstance(kind, Switch)}
    values |= {name: kind.choices for name, kind in takes.items() if isinstance(kind, Choice)}
    return {name: chance.choice(choices) for name, choices in values.items()}


def evening(preset, seed, rounds, players="A B", rules=None):
    game = WatchedEvening(players, seed, preset=preset, rules=rules or {}).play_rounds(rounds)
    if game.table.rules.has_chips:
        game.do("A", "grant", player="a", amount=50)
        game.do("A", "configure", rules={"blackjack_pays": "1:1", "hit_soft_17": True})
    game.do("A", "new_evening")
    return game.evidence()


@pytest.mark.parametrize("tables", [5, pytest.param(60, marks=pytest.mark.long)])
def test_the_page_agrees_with_the_table_under_any_house_rules(tables):
    chance = Random(tables)
    evenings = {
        (preset, seed): evening(
            preset, seed, 20, chance.choice(["A", "A", "A B C"]), house_rules(preset, chance)
        )
        for preset in GAMES
        for seed in range(tables)
    }
    rounds = [round for _, history in evenings.values() for round in history["rounds"]]
    hands = [hand for round in rounds for seat in round["seats"] for hand in seat["hands"]]
    assert {hand["outcome"] for hand in hands} >= set(Outcome)
    assert len({one["action"] for round in rounds for one in round["decisions"]}) == 7
    judged = dict(zip(evenings, map(set, evaluate(WATCH, list(evenings.values()))), strict=True))
    assert judged == {name: {"consistent"} for name in evenings}


def test_a_knock_outs_large_bets_forfeits_and_cuts_are_no_fault():
    names = [f"P{number}" for number in range(8)]
    game = WatchedEvening(" ".join(names), preset="party", format="knockout", stage_rounds=3)
    game.do("P0", "start")
    game.do(names.pop(), "sit_out")
    while not game.view.evening.over:
        number = game.table.round_number
        for name in names:
            if game.table.round_number == number and "bet" in game.seat(name).actions:
                game.do(name, "bet", amount=min(601, int(game.seat(name).chips)))
                game.do(name, "ready")
        while game.table.round_in_play:
            game.play("stand")
    assert "cut" in {event.type for event in game.events}
    assert evaluate(WATCH, [game.evidence()]) == [["consistent"] * 6]
    assert evaluate(PROVE, [[game.frames, game.proofs]]) == [["consistent"] * 6]


def outcome_as(due, given):
    return lambda *hand: given if (honest := settlement.outcome(*hand)) is due else honest


def draw_to_eighteen(felt):
    while total(felt.dealer) < 18:
        felt.deal_to_dealer()


def pay_short(felt, seat, net, pay=Felt.pay):
    pay(felt, seat, net)
    felt.update_box(seat, chips=felt.boxes[seat].chips - 1)


def keep_the_double(felt, seat, index, action, move=standard._move):
    bet = felt.hand(seat, index).bet
    move(felt, seat, index, action)
    if action == "double":
        felt.update_hand(seat, index, bet=bet)
        felt.stake(seat, -bet)


def void_a_win(felt, end=Felt.end):
    won = any(box.net > 0 for box in felt.boxes.values())
    if not won:
        return end(felt)
    for seat, box in felt.boxes.items():
        felt.boxes[seat] = replace(box, chips=box.chips - box.net - box.staked)
    return felt.void()


CHEATS = {
    "a payout cut by 50": (standard, "net_gain", lambda *all: settlement.net_gain(*all) - 500),
    "a stack short of its payout": (Felt, "pay", pay_short),
    "6 to 5 for 3 to 2": (settlement, "NATURAL_PAYS", {"3:2": (6, 5)}),
    "insurance at evens": (settlement, "INSURANCE_PAYS", 1),
    "ties to the house": (standard, "outcome", outcome_as(Outcome.PUSH, Outcome.LOSE)),
    "a win called a tie": (standard, "outcome", outcome_as(Outcome.WIN, Outcome.PUSH)),
    "a dealer who draws to 18": (standard, "draw_to_seventeen", draw_to_eighteen),
    "a dealer who stands on 16": (standard, "dealer_must_hit", lambda cards, _: total(cards) < 16),
    "a dealer who hits soft 17": (
        standard,
        "dealer_must_hit",
        lambda cards, _: total(cards) < 17 or count(cards) == (17, True),
    ),
    "a double at a single stake": (standard, "_move", keep_the_double),
    "a win made void": (Felt, "end", void_a_win),
}


@pytest.mark.long
def test_a_table_that_cheats_in_its_frames_and_its_records_alike_is_caught(monkeypatch):
    evenings = {"honest": evening("vegas", 3, 60)}
    for name, cheat in CHEATS.items():
        with monkeypatch.context() as patch:
            patch.setattr(*cheat)
            evenings[name] = evening("vegas", 3, 60)
    monkeypatch.setattr(open_dealer, "draw_to_seventeen", draw_to_eighteen)
    evenings["an open dealer who draws to 18"] = evening("open", 3, 20)
    judged = dict(zip(evenings, evaluate(WATCH, list(evenings.values())), strict=True))
    assert [name for name in evenings if "mismatch" not in judged[name]] == ["honest"]


# By the phase in which the page is misled.
LIES = {
    "another bet": ("playing", lambda _, seat: seat["hands"][0].update(bet=1)),
    "another stack at the deal": ("playing", lambda _, seat: seat.update(chips=1)),
    "better odds": ("playing", lambda table, _: table["rules"].update(blackjack_pays="2:1")),
    "another outcome": ("waiting", lambda _, seat: seat["hands"][0].update(outcome="surrender")),
    "a payout cut by 50": ("waiting", lambda _, seat: seat.update(net=seat["net"] - 50)),
    "a stack short by 50": ("waiting", lambda _, seat: seat.update(chips=seat["chips"] - 50)),
    "insurance that nobody took": ("waiting", lambda _, seat: seat.update(insurance=2.5)),
}


def test_an_honest_record_does_not_cover_other_chips_shown():
    frames, history = evening("party", 0, 1)
    evenings = {"honest": [frames, history]}
    for name, (phase, lie) in LIES.items():
        evenings[name] = [shown := copy.deepcopy(frames), history]
        for _, state, _ in shown:
            table = state["table"]
            if table["phase"] == phase and table["seats"][0]["hands"]:
                lie(table, table["seats"][0])
    judged = dict(zip(evenings, evaluate(WATCH, list(evenings.values())), strict=True))
    assert judged == {"honest": ["consistent"]} | {name: ["mismatch"] for name in LIES}
