import pytest
from msgspec.structs import replace

from tests.strategy.terms import Dealt, counts, decisions, facing, rules_of
from upcard.strategy import STYLES, decide
from upcard.strategy.counting import Count
from upcard.strategy.styles import wager

HANDS = {"pair T": "T T", "hard 9": "4 5", "hard 10": "4 6", "hard 11": "5 6"}


def at_true_count(sight, true_count):
    """Exactly two decks are unseen, so the count can move by halves."""
    running = int(2 * true_count)
    return replace(
        sight, unseen=(8, 8, 8, 8, 8, 8, 8, 8 - running // 2, 8 - (running + 1) // 2, 32 + running)
    )


def test_the_counter_turns_at_each_published_index(reference):
    rows = reference("hilo_indices.csv")
    assert len(rows) == 22
    for row in rows:
        if row["hand"] == "insurance":
            sight = Dealt("S9 SA H9 S5").sight
        else:
            hand = HANDS.get(row["hand"]) or f"T {row['hand'][-1]}"
            sight = facing(hand, row["upcard"])
            if row["set"] != "fab4":
                sight = replace(sight, actions=tuple(a for a in sight.actions if a != "surrender"))
        index = int(row["index"])
        plays = [decide("counter", at_true_count(sight, count)) for count in (index, index - 0.5)]
        assert plays == [row["at_or_above"], row["below"]], row


@pytest.mark.parametrize(
    ("preset", "hand", "upcard", "play"),
    [
        ("vegas", "T 6", "T", "surrender"),
        ("vegas", "T 5", "T", "surrender"),
        ("vegas", "8 8", "T", "split"),
        ("vegas", "A 5", "T", "hit"),
        ("vegas", "2 3 5", "T", "hit"),
        ("vegas", "5 5", "T", "double"),
        ("european", "5 5", "T", "hit"),
        ("open", "T 6", "T 8", "hit"),
    ],
)
def test_an_index_applies_only_where_it_was_meant_to(preset, hand, upcard, play):
    assert decide("counter", at_true_count(facing(hand, upcard, preset), 6)) == play


@pytest.mark.parametrize(
    ("style", "preset", "hand", "dealer", "play"),
    [
        ("dealer", "vegas", "8 8", "6", "hit"),
        ("dealer", "vegas", "A 6", "6", "stand"),
        ("dealer", "downtown", "A 6", "6", "hit"),
        ("dealer", "solo", "A 2 4", "", "stand"),
        ("basic", "vegas", "A 7", "4", "double"),
        ("basic", "vegas", "A 3 4", "4", "stand"),
        ("basic", "vegas", "T 2 4", "T", "hit"),
        ("basic", "european", "5 6", "T", "hit"),
        ("basic", "open", "T 9", "T T", "hit"),
        ("basic", "solo", "T 4", "", "stand"),
    ],
)
def test_plays(style, preset, hand, dealer, play):
    assert decide(style, facing(hand, dealer, preset)) == play


def test_only_the_exact_style_sees_that_no_card_can_bust_it():
    sight = facing("T 7", "T", "classic", counts("2 3 4 " * 4))
    assert [style for style in STYLES if decide(style, sight) == "hit"] == ["exact"]


@pytest.mark.parametrize("style", STYLES)
def test_every_move_is_legal_even_where_the_rules_leave_few(style):
    assert decide(style, Dealt("SA S6 HA ST DA", resplit_aces=True).play("split").sight) != "hit"
    for dealt in decisions("vegas", lambda sight: sight.actions[-1], 40, surrender=False):
        assert decide(style, dealt.sight) in dealt.sight.actions


@pytest.mark.parametrize(
    ("style", "true_count", "stack", "limits", "bet"),
    [
        ("basic", 5, 1000, {}, 5),
        ("counter", -3, 1000, {}, 5),
        ("counter", 0.9, 1000, {}, 5),
        ("counter", 2.5, 1000, {}, 20),
        ("counter", 30, 1000, {}, 60),
        ("counter", 5, 1000, {"max_bet": 25}, 25),
        ("counter", 5, 17.5, {}, 17),
        ("counter", 5, 4.5, {}, 0),
    ],
)
def test_bets(style, true_count, stack, limits, bet):
    assert wager(style, rules_of(**limits), Count(0, true_count, 1), stack) == bet


def test_nothing_is_bet_in_a_game_without_chips():
    assert wager("counter", rules_of("classic"), Count(5, 5, 1), 0) == 0
