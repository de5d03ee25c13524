"""The counting drills' pure parts, against counts that are worked out here."""

from collections import Counter
from fractions import Fraction
from math import floor

import msgspec
import pytest

from tests.support.hi_lo import count_of
from tests.support.javascript import evaluate
from upcard.games.presets import PRESETS
from upcard.strategy.counting import Count
from upcard.strategy.course.course import course
from upcard.strategy.styles import wager

VEGAS = PRESETS["vegas"]
_SEEDED = """async (counting) => {{
  const names = ["cards", "runs", "level", "true-count"];
  const parts = await Promise.all(names.map((name) => import(`./learn/counting/${{name}}.js`)));
  Object.assign(globalThis, ...parts, counting);
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const times = (length, make) => Array.from({{ length }}, make);
  return {expression};
}}"""


@pytest.fixture(scope="module")
def run():
    """Evaluates an expression over the modules' names, `tags`, `bets` and `random`."""
    counting = msgspec.to_builtins(course(VEGAS.game, VEGAS.rules).counting)
    return lambda expression: evaluate(_SEEDED.format(expression=expression), counting)


def flat(views):
    return [card for view in views for hand in view for card in hand]


def total(hand):
    hard = sum(min("A23456789TJQK".index(rank) + 1, 10) for _, rank in hand)
    is_soft = hard <= 11 and any(rank == "A" for _, rank in hand)
    return hard + 10 * is_soft


@pytest.mark.parametrize(("form", "shapes"), [("singles", [1]), ("pairs", [2]), ("rounds", None)])
def test_every_run_has_the_published_count(run, form, shapes):
    runs = run(f"""times(300, () => dealRun("{form}", 40, random))
      .map((views) => [views, countOf(views.flat(2), tags)])""")
    for views, count in runs:
        assert count == count_of(flat(views))
        assert len(flat(views[:-1])) < 40 <= len(flat(views))
        assert not shapes or all(list(map(len, view)) == shapes for view in views)
    assert len({count for _, count in runs}) > 10


def test_a_round_is_one_that_a_dealer_could_have_dealt(run):
    rounds = run('times(1000, () => dealRun("rounds", 1, random)[0])')
    for *players, dealer in rounds:
        cards = flat([[*players, dealer]])
        assert len(set(cards)) == len(cards)
        assert all(len(hand) == 2 or total(hand[:-1]) < 18 for hand in players)
        assert len(dealer) == 2 or total(dealer[:-1]) < 17
        if any(total(hand) < 21 for hand in players):
            assert total(dealer) >= 17


def test_a_countdown_ends_on_a_count_that_cannot_be_guessed(run):
    decks = run("times(3000, () => dealCountdown(random, tags)).map((d) => [d, countOf(d, tags)])")
    for cards, count in decks:
        assert (len(cards), len(set(cards)), count) == (44, 44, count_of(cards))
    counts = Counter(count for _, count in decks)
    assert sorted(counts) == list(range(-7, 8))
    assert max(counts.values()) < len(decks) / 12


def test_a_slip_is_named_just_when_one_card_explains_the_answer(run):
    cases = run("""times(1000, () => [shuffledDeck(random).slice(0, 4), between(-4, 4, random)])
      .map(([cards, answer]) => [cards, answer, slipBehind(cards, answer, tags) ?? null])""")
    for cards, answer, slip in cases:
        slips = [
            {"kind": kind, "tag": tag}
            for tag in {count_of([card]) for card in cards} - {0}
            for kind, counted_as in (("missed", 0), ("flipped", -tag))
            if count_of(cards) - tag + counted_as == answer
        ]
        assert slips == ([slip] if slip else [])


@pytest.mark.parametrize(("decks", "penetration"), [(2, 0.5), (2, 0.9), (6, 0.75), (8, 0.9)])
def test_the_true_count_is_what_a_fair_estimate_gives(run, decks, penetration):
    shoe = {"decks": decks, "penetration": penetration}
    cases = run(f"""times(500, () => pickMoment({shoe}, random))
      .map((moment) => [
        moment,
        working(moment).trueCount,
        times(61, (_, index) => index - 30).filter((answer) => isFair(moment, answer)),
      ])""")
    for moment, shown, accepted in cases:
        running, dealt = moment["running"], moment["dealt"]
        assert abs(running) <= dealt <= penetration * decks * 52
        left = Fraction(decks * 52 - dealt, 52)
        halves = sorted((Fraction(n, 2) for n in range(1, 17)), key=lambda half: abs(half - left))
        assert shown == floor(running / halves[0])
        fair = [left, *(half for half in halves if abs(half - left) <= 0.35)]
        counts = [floor(running / estimate) for estimate in fair]
        assert accepted == list(range(min(counts), max(counts) + 1))
    assert {shown for _, shown, _ in cases} >= set(range(-1, 7))


def test_rules_with_no_tray_to_judge_get_a_usual_shoe(run):
    shoes = run("""[[1, 0.75], [8, 0], [2, 0.75]]
      .map(([decks, penetration]) => shoeFor({ decks, penetration }).decks)""")
    assert shoes == [6, 6, 2]


def test_every_bet_is_the_counters(run):
    rules = VEGAS.rules
    assert run("times(41, (_, index) => betAt(index - 20, bets))") == [
        wager("counter", rules, Count(0, true, 1), 10_000) / rules.min_bet
        for true in range(-20, 21)
    ]


# Nearly always right a fifth below their limit, and nearly never a fifth above it.
LEARNER = """((limit, runs) => {
  let level = FIRST_LEVEL;
  return times(runs, () => {
    const [before, right] = [level, random() < 0.97 / (1 + (level.pace / limit) ** 14)];
    level = levelAfter(level, right);
    return { pace: before.pace, form: formAt(before), right };
  });
})"""


def test_someone_who_already_counts_is_at_their_pace_within_a_few_runs(run):
    learners = run(f"times(200, () => {LEARNER}(180, 8))")
    assert sum(any(one["pace"] >= 150 for one in runs) for runs in learners) >= 190
    assert sum(runs[-1]["form"] == "rounds" for runs in learners) >= 100


@pytest.mark.parametrize("limit", [30, 90, 250])
def test_the_pace_settles_where_most_runs_are_right(run, limit):
    runs = run(f"{LEARNER}({limit}, 1000)")
    assert 0.7 < sum(one["right"] for one in runs) / len(runs) < 0.88
    assert 0.7 < sum(one["pace"] for one in runs) / len(runs) / limit < 1


def test_the_felt_never_changes_three_times_in_a_second(run):
    shortest = run("""Math.min(...["singles", "pairs", "rounds"]
      .flatMap((form) => dealRun(form, 40, random))
      .map((view) => msFor(view, { pace: 10_000 })))""")
    assert shortest > 1000 / 3
