import pickle
import subprocess
import sys

import pytest
from msgspec.structs import replace

from tests.strategy.terms import Dealt, counts, decisions, facing, shoe_starting
from tests.support.servers.server import ROOT
from upcard.strategy import TooFewCards, advise, decide
from upcard.strategy.advice import advise_exactly, advise_from_chart
from upcard.strategy.sight import sight

GAMES = ["classic", "vegas", "downtown", "european", "open", "solo"]


@pytest.mark.parametrize(
    ("preset", "hand", "dealer", "said"),
    [
        ("vegas", "T 3", "6", "Stand: the dealer busts 42% of the time, and on average you lose"),
        ("vegas", "T 9", "7", "Stand: a hit busts 84% of the time, and on average you win 62%"),
        ("vegas", "A 8", "8", "Stand: 19 is better left alone"),
        ("vegas", "T 4", "8", "Hit: 14 is too weak to keep even though a hit busts 46%"),
        ("vegas", "A 7", "A", "Hit: the next card cannot bust you, and standing comes a close"),
        ("vegas", "5 6", "6", "you win 68% of your bet, against 34% by hitting."),
        ("vegas", "8 8", "6", "you win 41% of your bet, against losing 16% by standing."),
        ("vegas", "T 6", "T", "you lose 50% of your bet, against 53% by hitting."),
        ("vegas", "A T", "9", "Stand: a hand at 21 stands by itself."),
        ("open", "T 9", "T T", "Hit: your 19 loses to the dealer's 20 unless you draw."),
        ("open", "T 8", "T 7", "Stand: your 18 already beats the dealer's 17."),
        ("open", "T 8", "T 8", "Stand: you are level on 18"),
        ("open", "A 6", "T 7", "Hit: you are level on 17"),
        ("solo", "5 6", "", "Hit: drawing on is more likely to make 21 than to bust."),
        ("solo", "A 5", "", "Stand: a hit busts 70% of the time"),
    ],
)
def test_the_reason(preset, hand, dealer, said):
    assert said in advise(facing(hand, dealer, preset)).reason


def test_the_chance_of_a_bust_knows_what_the_peek_found():
    # The hole card is no ten, so it is one of the two fives, and five of the other six are tens.
    advice = advise(facing("T 6", "A", unseen=counts("5 5 T T T T T")))
    assert advice.bust == pytest.approx(5 / 6)


def test_a_natural_is_worth_its_payout_unless_the_dealer_may_yet_match_it():
    assert advise(facing("A T", "T", blackjack_pays="6:5")).ev == {"stand": pytest.approx(1.2)}
    unpeeked = advise(facing("A T", "T", "european"))
    assert unpeeked.ev == {"stand": pytest.approx(1.5 * (1 - 23 / 309))}


def test_only_a_natural_beats_an_open_dealers_21():
    assert advise(facing("A T", "T 6 5", "open")).ev == {"stand": 1}
    assert advise(facing("A 4 6", "T 6 5", "open")).ev == {"stand": 0}


@pytest.mark.parametrize(
    ("unseen", "best", "value"),
    [("T 2 3 4", "decline", -0.125), ("T 2 3", "decline", 0), ("T T 2 3", "insure", 0.25)],
)
def test_insurance_pays_above_one_ten_in_three(unseen, best, value):
    advice = advise(replace(Dealt("S9 SA H9 S5").sight, unseen=counts(unseen)))
    assert (advice.best, advice.bust) == (best, None)
    assert advice.ev == pytest.approx({"insure": value, "decline": 0})


def test_a_split_hand_is_advised_on_its_own_cards_with_the_others_seen():
    advice = advise(Dealt("S8 S6 H8 ST S3").play("split").sight)
    unseen = [24, 24, 23, 24, 24, 23, 24, 22, 24, 96]
    assert advice.best == "double"
    assert advice.ev == advise(facing("8 3", "6", unseen=unseen, surrender=False)).ev


def test_a_split_ace_chooses_between_standing_and_splitting_again():
    advice = advise(Dealt("SA S6 HA ST DA", resplit_aces=True).play("split").sight)
    assert (advice.best, set(advice.ev), advice.bust) == ("split", {"stand", "split"}, None)


def test_a_resplit_counts_the_hands_already_made():
    resplit = Dealt("S8 S6 H8 ST D8", max_hands=3).play("split").sight
    last_split = facing("8 8", "6", unseen=resplit.unseen, max_hands=2)
    assert advise(resplit).ev["split"] == advise(last_split).ev["split"]


def test_a_split_with_the_last_chips_counts_on_no_double_or_resplit():
    short = Dealt("S8 S6 H8 ST", chips=20).sight
    plain = facing("8 8", "6", max_hands=2, double_after_split=False)
    assert advise(short).ev["split"] == advise(plain).ev["split"]


@pytest.mark.parametrize(
    ("preset", "hand", "dealer", "unseen"),
    [
        ("vegas", "T 6", "5", "2 2 3"),
        ("vegas", "T 6", "T", "T"),
        ("vegas", "8 8", "6", "T T T"),
        ("open", "2 3", "T T", "2 3"),
        ("solo", "2 3", "", "2"),
    ],
)
def test_a_shoe_that_could_run_out_has_no_exact_odds(preset, hand, dealer, unseen):
    decision = facing(hand, dealer, preset, counts(unseen))
    with pytest.raises(TooFewCards):
        advise_exactly(decision)
    advice = advise(decision)
    assert (advice.exact, advice.caveat) == (False, "short_shoe")
    assert "run out" in advice.reason


@pytest.mark.parametrize("preset", ["classic", "vegas", "european", "open"])
def test_a_table_that_deals_to_the_last_card_is_always_advised(preset):
    exact = set()
    for dealt in decisions(preset, lambda s: advise(s).best, 30, seats=5, decks=1, penetration=1):
        advice = advise(dealt.sight)
        assert advice.best in dealt.sight.actions
        assert list(advice.ev) == list(dealt.sight.actions)
        exact.add(advice.exact)
    assert exact == {True, False}


@pytest.mark.parametrize("preset", GAMES)
def test_the_quick_advice_is_nearly_always_the_charts(preset):
    same = [
        advise_from_chart(dealt.sight).best is decide("basic", dealt.sight)
        for dealt in decisions(preset, lambda s: decide("basic", s), 150)
    ]
    assert sum(same) > 0.97 * len(same)


def test_the_quick_advice_says_what_it_is():
    advice = advise_from_chart(facing("5 6", "6"))
    assert (advice.best, advice.ev, advice.bust, advice.exact) == ("double", {}, None, False)
    assert "basic strategy" in advice.reason


def test_what_runs_on_the_event_loop_needs_no_numpy():
    program = """
import sys
from upcard import cli
from upcard.games.blackjack import Blackjack
from upcard.strategy import advice, chart, counting, situation, styles
sight = situation([8, 8], [10])
count = counting.count(Blackjack(), sight.rules, None, None)
styles.wager("counter", sight.rules, count, 100)
print(advice.advise_from_chart(sight).best, styles.decide("dealer", sight), "numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program]) == b"split hit False\n"


def test_sights_and_advice_cross_to_another_process():
    seen = Dealt("S8 S6 H8 ST").sight
    assert pickle.loads(pickle.dumps((seen, advise(seen)))) == (seen, advise(seen))
    assert hash(pickle.loads(pickle.dumps(seen))) == hash(seen)


def test_a_seat_with_nothing_to_decide_has_no_sight():
    dealt = Dealt(shoe_starting("S8 H8 S6 D8 C8 ST", 6), seats=2)
    with pytest.raises(ValueError, match="seat 1 has nothing to decide"):
        sight(dealt.game, dealt.rules, dealt.felt.round(), dealt.felt.shoe, 1)


def test_the_manuals_program_runs_on_public_names(capsys):
    manual = (ROOT / "docs/strategy.md").read_text()
    exec(manual.partition("```python")[2].partition("```")[0], {})
    assert capsys.readouterr().out.startswith("split -0.4")
