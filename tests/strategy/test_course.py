from collections import Counter
from math import floor, sqrt

import pytest

from tests.strategy.terms import course_of, decisions, rules_of
from upcard.strategy.chart import chart_plays
from upcard.strategy.counting import Count
from upcard.strategy.styles import wager
from upcard.strategy.values import is_soft, label, total


def play_in(sight):
    """(kind, label, column, move), from a real round and not from the course's own sums."""
    move = chart_plays(sight)[0]
    if sight.offers_insurance:
        return "insurance", "", "A", move
    columns = {"standard": lambda: label(sight.upcard), "open": lambda: str(total(sight.dealer))}
    column = columns.get(sight.variant, lambda: "Play")()
    if "split" in sight.actions:
        return "pair", label(sight.hand[0]), column, move
    soft = is_soft(sight.hand) and sight.variant != "solo"
    return "soft" if soft else "hard", str(sight.total), column, move


GAMES = [
    ("vegas", {}),
    ("european", {"double_after_split": False, "resplit_aces": True, "hit_split_aces": True}),
    ("open", {"decks": 8}),
    ("solo", {}),
]


@pytest.mark.parametrize("rounds", [3_000, pytest.param(60_000, marks=pytest.mark.long)])
@pytest.mark.parametrize(("preset", "changes"), GAMES)
def test_frequencies_are_those_of_real_rounds(preset, changes, rounds):
    by_chart = decisions(preset, lambda sight: chart_plays(sight)[0], rounds, seats=1, **changes)
    met = Counter(play_in(dealt.sight) for dealt in by_chart)
    expected = {
        (row.kind, row.label, play.column, play.move): play.per_million * rounds / 1e6
        for row in course_of(preset, **changes).rows
        for play in row.plays
    }
    # Only a pair that may not be split again, or not be surrendered, is left untaught.
    assert sum(met[play] for play in met.keys() - expected.keys()) <= 1 + rounds / 5_000
    # Solo's one deck is the furthest from the odds of a full shoe.
    slack = 0.05 if preset == "solo" else 0.01
    for group in (lambda play: play, lambda play: play[:2], lambda play: play[2:], len):
        counted, stated = Counter(), Counter()
        for play, times in expected.items():
            counted[group(play)] += met[play]
            stated[group(play)] += times
        for key, times in stated.items():
            assert abs(counted[key] - times) <= 3 + 4 * sqrt(times) + slack * times, key


def test_a_pair_of_eights_comes_up_as_often_as_counting_the_cards_says():
    def eights_against_six(**changes):
        rows = course_of("vegas", **changes).rows
        (plays,) = (row.plays for row in rows if (row.kind, row.label) == ("pair", "8"))
        return next(play.per_million for play in plays if play.column == "6")

    dealt = 1e6 * 24 / 312 * 23 / 311 * 24 / 310
    assert eights_against_six(max_hands=2) == round(dealt)
    assert eights_against_six(max_hands=3) == round(dealt * (2 - (12 / 13) ** 2))


@pytest.mark.parametrize("preset", ["classic", "vegas", "european", "open", "solo"])
def test_the_charts_move_is_worth_most(preset):
    for row in course_of(preset).rows:
        for play in row.plays:
            assert play.values[row.moves.index(play.move)] == max(play.values)


def test_the_dealers_busts_are_the_references(reference):
    busts = {
        row["upcard"]: 100 * float(row["p_bust"])
        for row in reference("dealer_outcomes.csv")
        if (row["decks"], row["soft17"]) == ("6", "S17")
        and (row["given_no_blackjack"] == "yes" or row["upcard"] not in "AT")
    }
    assert course_of("vegas").dealer_busts == pytest.approx(busts, abs=0.7)


def test_the_tags_and_the_bets_are_the_counters():
    counting, rules = course_of("vegas").counting, rules_of("vegas")
    assert counting.tags == dict(zip("23456789TA", [1] * 5 + [0] * 3 + [-1] * 2, strict=True))
    for true in (-3, 0, 0.9, 1, 2.5, 5.9, 6, 11):
        bets = counting.bets[min(max(floor(true), 0), len(counting.bets) - 1)]
        assert bets * rules.min_bet == wager("counter", rules, Count(0, true, 1), 1000)
