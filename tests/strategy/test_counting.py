import pytest

from tests.strategy.terms import Dealt, decisions, rules_of
from upcard.cards.shoe import Shoe
from upcard.games.blackjack import Blackjack
from upcard.games.round import StepKind
from upcard.strategy.counting import Count, count
from upcard.strategy.values import USUAL_DECK


def count_at(dealt):
    return count(dealt.game, dealt.rules, dealt.felt.round(), dealt.felt.shoe)


def hi_lo(card):
    return (card.rank in "23456") - (card.rank in "TJQKA")


@pytest.mark.parametrize("hole", ["S5", "S8", "SK"])
def test_the_hole_card_is_not_counted_while_it_is_down(hole):
    assert count_at(Dealt(f"S2 S6 S3 {hole}")) == Count(3, 3 * 52 / 309, 309 / 52)


def test_the_hole_card_is_counted_once_turned_and_in_later_rounds():
    first = Dealt("S9 S9 H9 SK S7 S7 H7 S5").play("stand")
    assert count_at(first).running == -1
    assert count_at(Dealt(first.felt.shoe)).running == -1


def test_the_hole_card_is_counted_though_the_dealer_had_no_need_to_play():
    assert count_at(Dealt("S9 S9 H7 S5 H9").play("hit")).running == 1


def test_the_count_starts_again_once_the_cut_card_is_out_and_the_round_over():
    dealt = Dealt("S2 ST S3 S9", decks=1, penetration=0.05)
    assert count_at(dealt).running == 1
    assert count_at(dealt.play("stand")) == Count(0, 0, 1)


def test_the_true_count_divides_by_the_decks_not_yet_seen():
    low = [suit + rank for suit in "SHDC" for rank in "23456"]
    middle = [suit + rank for suit in "SH" for rank in "789"]
    shoe = Dealt(" ".join(low + middle), decks=2).felt.shoe
    counted = count(Blackjack(), rules_of(decks=2), None, Shoe(shoe.codes, dealt=26))
    assert counted == Count(20, pytest.approx(20 / 1.5), 1.5)


def test_a_table_that_has_never_dealt_counts_a_full_shoe():
    assert count(Blackjack(), rules_of(), None, None) == Count(0, 0, 6)


def test_no_cards_left_is_no_division_by_zero():
    assert Count.of((0,) * 10, 1, USUAL_DECK) == Count(0, 0, 0)


def test_after_a_shuffle_in_mid_round_only_the_cards_on_the_table_count():
    checked = 0
    for dealt in decisions("classic", lambda sight: "hit", 60, penetration=1):
        felt = dealt.felt
        if any(step.kind is StepKind.SHUFFLE for step in felt.steps):
            showing = [
                *felt.dealer,
                *(c for box in felt.boxes.values() for c in box.hands[0].cards),
            ]
            assert count_at(dealt).running == sum(map(hi_lo, showing))
            assert count_at(dealt).decks_left == (52 - len(showing)) / 52
            checked += 1
    assert checked
