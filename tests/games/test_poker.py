from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
import treys

from tests.support.tables import dealt
from upcard.cards.card import UNSHUFFLED
from upcard.games.poker import Category, strength

TREYS_CARDS = {card: treys.Card.new(card.rank + card.suit.lower()) for card in UNSHUFFLED}


def showdown(ours, theirs):
    cards = " ".join(map(" ".join, zip(ours.split(), theirs.split(), strict=True)))
    return dealt(cards, preset="showdown", bets=[None])


@pytest.mark.parametrize(
    ("cards", "name", "shown"),
    [
        ("SA SQ ST SK SJ", "Royal flush", "ST SJ SQ SK SA"),
        ("S5 SA S2 S4 S3", "Straight flush", "SA S2 S3 S4 S5"),
        ("S9 H9 S2 D9 C9", "Four of a kind", "S2 S9 H9 D9 C9"),
        ("S9 H9 S2 D9 H2", "Full house", "S2 H2 S9 H9 D9"),
        ("S9 SK S2 S4 S5", "Flush", "S2 S4 S5 S9 SK"),
        ("S5 HA S2 S4 S3", "Straight", "HA S2 S3 S4 S5"),
        ("S9 H9 S2 D9 SK", "Three of a kind", "S2 S9 H9 D9 SK"),
        ("S9 H9 S2 H2 SK", "Two pair", "S2 H2 S9 H9 SK"),
        ("S9 H9 S2 H3 SK", "One pair", "S2 H3 S9 H9 SK"),
        ("SQ HK SA S2 S3", "High card", "S2 S3 SQ HK SA"),
    ],
)
def test_a_hand_is_shown_sorted_and_named(cards, name, shown):
    table = showdown(cards, "C7 D2 C4 D8 C3")
    hand = table.seats[0].hands[0]
    assert (hand.name, hand.cards, hand.total, hand.outcome) == (name, shown.split(), None, "win")
    assert (table.dealer.name, table.dealer.cards) == ("High card", ["D2", "C3", "C4", "C7", "D8"])


@pytest.mark.parametrize(
    ("ours", "theirs", "outcome"),
    [
        ("S9 H9 SK S4 S3", "D9 C9 DK D4 D2", "win"),
        ("S9 H9 SK S4 S3", "D9 C9 DK D4 D3", "push"),
        ("SA H2 S3 S4 S5", "D2 C3 D4 D5 D6", "lose"),
        ("S3 H3 D3 SA HA", "S4 H4 D4 S2 H2", "lose"),
    ],
)
def test_kickers_decide_and_suits_do_not(ours, theirs, outcome):
    assert showdown(ours, theirs).seats[0].hands[0].outcome == outcome


def check_order_against_treys(hands):
    evaluator = treys.Evaluator()
    pairs = {
        (strength(hand), evaluator.evaluate([TREYS_CARDS[c] for c in hand], [])) for hand in hands
    }
    for (weaker, their_rank), (stronger, their_better_rank) in pairwise(sorted(pairs)):
        assert weaker < stronger
        assert their_rank > their_better_rank
    return len(pairs)


def test_a_sample_ranks_as_in_treys():
    rng = Random(1)
    assert check_order_against_treys(rng.sample(UNSHUFFLED, 5) for _ in range(30_000)) > 3000


@pytest.mark.long
def test_every_hand_ranks_as_in_treys():
    assert check_order_against_treys(combinations(UNSHUFFLED, 5)) == 7462


@pytest.mark.long
def test_every_category_has_its_number_of_hands(reference):
    strengths = Counter(map(strength, combinations(UNSHUFFLED, 5)))
    found = {}
    for rank, one in enumerate(sorted(strengths, reverse=True), start=1):
        name = min(one.category, Category.STRAIGHT_FLUSH).name.lower()
        hands, classes, best, _ = found.get(name, (0, 0, rank, rank))
        found[name] = hands + strengths[one], classes + 1, best, rank
    rows = reference("poker_categories.csv")
    assert found == {row.pop("category"): tuple(map(int, row.values())) for row in rows}
