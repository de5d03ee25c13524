"""What the trainer asks and calls right, against the reference and the server's own play."""

from collections import defaultdict
from random import Random

import pytest

from tests.client.learn.strategy.training import train
from tests.strategy.terms import course_of, decisions, rules_of
from upcard.cards import parse_cards
from upcard.games.blackjack.totals import POINTS
from upcard.strategy import situation
from upcard.strategy.chart import chart_plays
from upcard.strategy.index_plays import counter_play, play_at
from upcard.strategy.values import chance_of_two, full_shoe, is_soft, label, total, without

MOVES = {"s": "stand", "h": "hit", "d": "double", "p": "split", "r": "surrender"}
GAMES = [
    *((preset, {}) for preset in ("classic", "vegas", "european", "open", "solo")),
    ("vegas", {"decks": 1, "hit_soft_17": True, "double_on": "10-11", "max_hands": 1}),
    pytest.param("downtown", {}, marks=pytest.mark.long),
    pytest.param("party", {}, marks=pytest.mark.long),
]
JUDGED = """
  const judged = (question) => ({
    ...question,
    verdicts: Object.fromEntries(question.item.moves.map((m) => [m, trainer.judge(question, m)])),
  });
"""
EVERY_ITEM = (
    JUDGED
    + "return trainer.items.flatMap((item) => [1, 2, 3].map(() => judged(trainer.ask(item))))"
)
DEVIATIONS = JUDGED + (
    "return Array.from({ length: 600 }, () => judged(trainer.nextDeviation(answers, 0)))"
)


def values_of(codes):
    return [POINTS[card] for card in parse_cards(" ".join(codes))]


def sight_of(question, preset, changes):
    hand, dealer = values_of(question["cards"]), values_of(question["dealer"])
    return situation(hand, dealer, preset, rules_of(preset, **changes))


def called_right(question):
    (move,) = (move for move, verdict in question["verdicts"].items() if verdict["right"])
    return move


def plays(questions):
    return [one for one in questions if one["item"]["kind"] != "insurance"]


def row_of(hand, may_split):
    if may_split:
        return "pair", label(hand[0])
    return "soft" if is_soft(hand) else "hard", str(total(hand))


@pytest.mark.parametrize("soft17", ["S17", "H17"])
def test_every_answer_is_the_reference_charts(reference, soft17):
    rows = [row for row in reference("basic_strategy.csv") if row["soft17"] == soft17]
    chart = {(row["hand_type"], row["hand"]): row for row in rows}
    asked = defaultdict(set)
    # Hard 4 and soft 12 are asked only where they cannot be split.
    for max_hands in (4, 1):
        course = course_of("vegas", hit_soft_17=soft17 == "H17", max_hands=max_hands)
        for question in plays(train(course, EVERY_ITEM)):
            legal = question["item"]["moves"]
            row = row_of(values_of(question["cards"]), "split" in legal)
            upcard = label(*values_of(question["dealer"]))
            in_order = [MOVES[letter] for letter in chart[row][upcard].lower()]
            assert called_right(question) == next(move for move in in_order if move in legal)
            asked[row, upcard].add(called_right(question))
    for row in chart.keys() - {("hard", "21"), ("soft", "21")}:
        for upcard in "23456789TA":
            moves = [MOVES[letter] for letter in chart[row][upcard].lower()]
            # No third card makes a pair, or a soft 12.
            taught = moves[:1] if row[0] == "pair" or row == ("soft", "12") else moves
            assert asked[row, upcard] == set(taught), (row, upcard)


@pytest.mark.parametrize("soft17", ["S17", "H17"])
def test_every_cost_is_the_references_average_for_its_cell(reference, soft17):
    sums, weights = defaultdict(lambda: defaultdict(float)), defaultdict(float)
    for line in reference("action_ev.csv"):
        if (line["decks"], line["soft17"]) != ("6", soft17):
            continue
        *hand, upcard = values_of(f"S{line[name]}" for name in ("card1", "card2", "upcard"))
        left = without(full_shoe(6), [*hand, upcard])
        natural = {1: left[9], 10: left[0]}.get(upcard, 0) / sum(left)
        weight = chance_of_two(without(full_shoe(6), [upcard]), *hand) * (1 - natural)
        worth = {"surrender": -0.5} | {m: line[f"ev_{m}"] for m in ("stand", "hit", "double")}
        for may_split in {False, hand[0] == hand[1]}:
            cell = *row_of(hand, may_split), label(upcard)
            weights[cell] += weight
            for move, value in (
                worth | ({"split": line["ev_split_cdp1"]} if may_split else {})
            ).items():
                sums[cell][move] += weight * float(value)

    for question in plays(train(course_of("vegas", hit_soft_17=soft17 == "H17"), EVERY_ITEM)):
        cell = tuple(question["item"][name] for name in ("kind", "label", "column"))
        best = called_right(question)
        for move, verdict in question["verdicts"].items():
            lost = 100 * (sums[cell][best] - sums[cell][move]) / weights[cell]
            # A split to four hands is the one figure that is not exact.
            assert verdict["cost"] == pytest.approx(
                lost, abs=0.06 if "split" in (best, move) else 0.011
            )


@pytest.mark.parametrize(("preset", "changes"), GAMES)
def test_every_question_is_one_that_a_table_could_ask_and_has_its_answer(preset, changes):
    questions = train(course_of(preset, **changes), EVERY_ITEM)
    for question in plays(questions):
        sight, cards = sight_of(question, preset, changes), question["cards"] + question["dealer"]
        assert len(set(cards)) == len(cards)
        assert set(question["item"]["moves"]) == set(sight.actions)
        assert (question["total"], called_right(question)) == (sight.total, chart_plays(sight)[0])
    for question in questions:
        (why,) = {verdict["why"] for verdict in question["verdicts"].values()}
        assert why.endswith("."), why
        assert "{" not in why
    sixteens = {tuple(sorted(values_of(one["cards"]))) for one in questions if one["total"] == 16}
    assert len(sixteens) > 1


def test_insurance_is_declined_and_costs_what_the_tens_say():
    question = train(course_of("vegas"), EVERY_ITEM)[-1]
    assert (called_right(question), question["dealer"][0][1]) == ("decline", "A")
    assert question["verdicts"]["insure"]["cost"] == pytest.approx(
        50 * (1 - 3 * 96 / 311), abs=0.01
    )


def test_the_deviations_are_the_references(reference):
    def named(question):
        item = question["item"]
        hand = "insurance" if item["kind"] == "insurance" else f"{item['kind']} {item['label']}"
        return hand, item["column"], item["count"]["index"]

    published = {
        (r["hand"], r["upcard"], int(r["index"])): r for r in reference("hilo_indices.csv")
    }
    asked = defaultdict(set)
    for question in train(course_of("vegas"), DEVIATIONS):
        row, lead = published[named(question)], question["trueCount"] - named(question)[2]
        assert called_right(question) == row["at_or_above" if lead >= 0 else "below"]
        asked[named(question)].add(lead)
    assert asked.keys() == published.keys()
    assert all(min(leads) < 0 <= max(leads) for leads in asked.values())
    assert set().union(*asked.values()) == set(range(-3, 3))


@pytest.mark.parametrize(("preset", "changes"), [GAMES[0], GAMES[1], GAMES[2], *GAMES[5:]])
def test_the_deviations_are_the_plays_that_the_counter_makes(preset, changes):
    questions = plays(train(course_of(preset, **changes), DEVIATIONS))
    for question in questions:
        sight = sight_of(question, preset, changes)
        assert set(question["item"]["moves"]) == set(sight.actions)
        assert called_right(question) == play_at(sight, question["trueCount"])

    # And none is missing: in real rounds, the counter leaves the chart in no other cell.
    taught = {tuple(one["item"][name] for name in ("label", "column")) for one in questions}
    deep = changes | {"penetration": 0.8} if preset != "party" else changes
    left_the_chart = set()
    for dealt in decisions(preset, counter_play, 400, **deep):
        sight = dealt.sight
        if not sight.offers_insurance and counter_play(sight) != chart_plays(sight)[0]:
            hand = "T" if sight.hand == (10, 10) else str(sight.total)
            left_the_chart.add((hand, label(sight.upcard)))
    assert set() < left_the_chart <= taught


@pytest.mark.parametrize(("preset", "changes"), GAMES)
def test_a_decision_at_a_table_becomes_a_question_with_the_same_answer(preset, changes):
    chance, mistakes = Random(1), []
    for dealt in decisions(preset, lambda sight: chance.choice(sight.actions), 150, **changes):
        round = dealt.felt.round()
        hand = round.boxes[dealt.asked].hands[round.hand_on_turn(dealt.asked) or 0]
        dealer = [*map(str, round.dealer), *([None] if round.hole else [])]
        cards, move = list(map(str, hand.cards)), chart_plays(dealt.sight)[0]
        mistakes.append({"cards": cards, "dealer": dealer, "move": move})
    body = "return given.map((mistake) => trainer.fromTable(mistake) ?? null)"
    questions = train(course_of(preset, **changes), body, mistakes)
    both = list(zip(mistakes, questions, strict=True))
    assert [
        one for one, question in both if not question or question["item"]["move"] != one["move"]
    ] == []
    assert sum(one["cards"] == question["cards"] for one, question in both) > 0.95 * len(both)
    for question in plays(questions):
        assert set(question["item"]["moves"]) == set(sight_of(question, preset, changes).actions)
