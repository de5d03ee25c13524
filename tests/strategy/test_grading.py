"""What a review makes of a decision."""

import pytest

from tests.strategy.terms import counts, facing
from upcard.cards import parse_cards
from upcard.games.blackjack.actions import Action
from upcard.games.round import PlayerHand
from upcard.strategy import advise
from upcard.strategy.advice import advise_from_chart
from upcard.table.coaching.hints import reviewed
from upcard.table.coaching.sights import PastDecision

# The chart stands on 12 against a 4, but with a ten in the hand a hit is a little better.
TWELVE = facing("T 2", "4")


def review(sight, action, coach=advise):
    hand = PlayerHand(tuple(parse_cards("ST S2")), 100)
    return reviewed(PastDecision(sight, hand, Action(action)), coach(sight))


@pytest.mark.parametrize(
    ("action", "grade"), [("hit", "best"), ("stand", "chart"), ("double", "mistake")]
)
def test_the_charts_move_is_no_mistake(action, grade):
    decision = review(TWELVE, action)
    assert (decision.grade, decision.best, decision.chart) == (grade, "hit", "stand")


def test_a_hint_names_the_charts_move_only_where_it_differs():
    assert "The chart says stand, which is no mistake" in advise(TWELVE).reason
    agreed = advise(facing("9 3", "4"))
    assert (agreed.best, agreed.chart, "chart" in agreed.reason) == ("stand", None, False)


def test_standing_on_eleven_at_the_end_of_a_shoe_is_a_mistake():
    decision = review(facing("5 6", "9", "classic", counts("2 T")), "stand")
    assert (decision.grade, decision.exact, decision.caveat) == ("mistake", False, "short_shoe")
    assert decision.cost > 0.5


def test_a_move_that_is_as_good_as_the_best_is_best():
    assert review(facing("T 8", "9", "classic", counts("T T T T")), "hit").grade == "best"


@pytest.mark.parametrize("action", ["hit", "stand"])
def test_without_the_odds_nothing_is_graded(action):
    decision = review(TWELVE, action, advise_from_chart)
    assert (decision.grade, decision.caveat) == (None, "busy")
