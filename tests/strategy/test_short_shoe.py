"""The odds of a shoe that runs out in mid-round, and goes on with its discards."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from tests.strategy.terms import Dealt, counts, facing
from tests.strategy.test_against_the_rules import action_values
from upcard.cards import Card
from upcard.cards.shoe import Shoe
from upcard.strategy import advise
from upcard.strategy.advice import advise_exactly
from upcard.strategy.short_shoe import short_shoe_odds


@pytest.mark.parametrize(
    ("preset", "dealt", "unseen", "discard"),
    [
        ("vegas", "5 T 6", "A 4 T", "7"),
        ("vegas", "T 6 2", "9", "4"),
        ("vegas", "A A 5", "2 3 T T", "6"),
        ("european", "5 T 6", "A 2", "9"),
        ("classic", "4 2 3", "A 2 5 T", "3"),
        ("open", "2 T 3 9", "A 4", "5"),
        ("solo", "2 3", "A 2", "7"),
    ],
)
def test_with_discards_all_alike_the_odds_are_those_of_the_rules(preset, dealt, unseen, discard):
    def table(order):
        shoe = Shoe.of(Card("S", rank) for rank in (*discard * 20, *dealt.split(), *order))
        changes = {"insurance": False, "max_hands": 1} if preset == "vegas" else {}
        return Dealt(replace(shoe, dealt=20), preset, **changes)

    tables = [table(order) for order in sorted(set(permutations(unseen.split())))]
    asked = [table for table in tables if table.asked is not None]
    sight = asked[0].sight
    assert sight.discards == counts(f"{discard} " * 20)
    expected = action_values(asked[0], [table.felt for table in asked])
    assert short_shoe_odds(replace(sight, unseen=counts(unseen))).ev == pytest.approx(expected)


@pytest.mark.parametrize("hand", ["8 8", "A A", "T 4"])
def test_where_the_shoe_lasts_the_odds_are_the_exact_ones(hand):
    sight = facing(hand, "T", unseen=counts("A 3 5 7 9 9 T T T T"), max_hands=2)
    odds, exact = short_shoe_odds(sight), advise_exactly(sight)
    assert odds.ev == pytest.approx(exact.ev)
    assert odds.bust == pytest.approx(exact.bust)


def test_at_worst_every_card_comes_from_the_discards_of_one_deck():
    errors = []
    for hand in ("2 3", "5 6", "T 2", "T 6", "T 9", "A 2", "A 7"):
        for upcard in "A23456789T":
            sight = facing(hand, upcard, "european", decks=1)
            close = short_shoe_odds(replace(sight, unseen=(0,) * 10, discards=sight.unseen))
            exact = advise_exactly(sight).ev
            errors.append(max(exact.values()) - exact[close.best])
    assert max(errors) < 0.005


def test_a_short_shoe_is_named_as_the_cause_and_still_has_odds():
    advice = advise(facing("5 6", "6", "classic", counts("2 T")))
    assert (advice.best, advice.exact, advice.caveat) == ("hit", False, "short_shoe")
    assert advice.ev["hit"] > advice.ev["stand"]
    assert "may run out" in advice.reason


def test_with_no_discards_either_there_is_only_the_chart():
    advice = advise(replace(facing("5 6", "6", unseen=counts("2 T")), discards=(0,) * 10))
    assert (advice.best, advice.ev, advice.caveat) == ("double", {}, "short_shoe")
    assert "busy" not in advice.reason
