"""What the trainer asks next, and what it makes of the answers."""

import msgspec
import pytest

from tests.bench.learner import questions_to
from tests.client.learn.strategy.training import train
from tests.strategy.terms import course_of

# `sit` asks some hands, five seconds apart. `takeTest` asks the test.
SITTING = """
  let now = 0;
  const put = (question, knows) => {
    note(answers, question.item, knows(question.item), (now += 5000));
    return question;
  };
  const sit = (hands, knows = () => true) =>
    Array.from({ length: hands }, () => put(trainer.next(answers, now), knows));
  const takeTest = (knows = () => true) => trainer.test(answers).map((one) => put(one, knows));
  const standing = () => trainer.standing(answers, now);
  const names = (questions) => questions.map(({ item }) => item.name);
"""


def learn(body, preset="vegas", given=None):
    return train(course_of(preset), SITTING + body, given)


def cell(standing, kind, label, column, preset="vegas"):
    chart = course_of(preset).chart
    row = [(row.kind, row.label) for row in chart.rows].index((kind, label))
    return standing["cells"][row][chart.columns.index(column)]


def test_a_beginner_starts_with_a_few_hard_hands_and_takes_the_steps_in_order():
    first, steps, last = learn("return [standing(), sit(100).map((q) => q.step), standing()]")
    assert (first["learnt"], first["due"], first["deviations"]["open"]) == (0, 8, False)
    assert 2 < first["assumed"] == first["cost"] < 6
    path = ["basics", "stiff", "doubles", "surrender", "soft", "pairs", "insurance"]
    assert [step["name"] for step in first["steps"]] == path
    assert steps == sorted(steps, key=path.index)
    assert (last["learnt"], last["cost"], last["deviations"]["open"]) == (340, 0, True)


@pytest.mark.parametrize("preset", ["classic", "vegas", "european", "open", "solo"])
def test_someone_who_knows_it_all_tests_out_in_at_most_100_hands(preset):
    asked, after, left = learn("return [takeTest().length, standing(), takeTest()]", preset)
    assert asked <= 100
    assert (after["learnt"], after["cost"], after["due"], left) == (after["total"], 0, 0, [])
    assert all(step["done"] for step in after["steps"])


@pytest.mark.parametrize(
    "wrong",
    [
        'label === "12" && kind === "hard" && column === "3"',
        'kind === "soft" && move === "double"',
        'kind === "hard" && label === "14" && move === "hit"',
        'kind === "pair" && label === "T"',
        'kind === "soft" && label === "18" && move === "hit"',
        'reason === "no-double-stand"',
    ],
)
def test_the_test_leaves_no_cell_green_that_a_wrong_belief_covers(wrong):
    body = f"""
      const misses = ({{ kind, label, column, move, reason }}) => {wrong};
      takeTest((item) => !misses(item));
      return [trainer.items.filter(misses), standing()];
    """
    items, after = learn(body)
    marks = {cell(after, item["kind"], item["label"], item["column"]) for item in items}
    assert "missed" in marks
    assert "learnt" not in marks
    assert (after["cost"] > 0, after["deviations"]["open"]) == (True, False)


def test_tossing_a_coin_turns_little_of_the_chart_green():
    after = learn("takeTest(() => random() < 0.5); return standing()")
    assert after["learnt"] < after["total"] / 3


def test_a_slip_in_the_test_is_made_good_by_a_short_one_on_another_day():
    body = """
      takeTest(({ name }) => name !== "h17/A/S");
      const before = standing();
      now += DAY;
      return [before, takeTest().length, standing()];
    """
    before, asked, after = learn(body)
    assert [cell(before, "hard", "17", column) for column in "TA"] == ["unseen", "missed"]
    assert (asked, after["learnt"]) == (3, after["total"])


def test_two_slips_or_other_rules_do_not_price_an_expert_as_a_beginner():
    body = """
      const beginner = standing().cost;
      takeTest();
      const abroad = new Trainer(given, random).standing(answers, now).cost;
      for (const name of ["h18/5/S", "h20/9/S"]) note(answers, { name }, false, now);
      return [beginner, abroad, standing().cost];
    """
    beginner, abroad, slipped = learn(body, given=msgspec.to_builtins(course_of("european")))
    assert 0 < abroad < beginner / 4
    assert 0 < slipped < beginner / 2


def test_a_miss_returns_twice_in_the_sitting_and_then_after_ever_more_days():
    body = """
      takeTest();
      const item = trainer.items.find(({ name }) => name === "s13/5/D");
      note(answers, item, false, now);
      const sitting = names(sit(40)).flatMap((name, at) => (name === item.name ? [at] : []));
      const { dueAt } = await import("./learn/strategy/repetition.js");
      const days = [];
      for (let day = 1; day < 30; day++) {
        if (dueAt(answers[item.name]) > day * DAY) continue;
        note(answers, item, true, day * DAY);
        days.push(day);
      }
      return [sitting, days];
    """
    (first, second, *_), days = learn(body)
    assert 3 <= first <= 6
    assert 15 <= second - first <= 22
    assert days == [1, 2, 8, 21]


def test_cramming_neither_wipes_out_a_miss_nor_earns_a_rest():
    body = """
      takeTest();
      const item = trainer.items.find(({ name }) => name === "h16/7/H");
      for (const right of [false, true, true, true, true]) put({ item }, () => right);
      const costs = [standing().cost];
      now += DAY;
      const { dueAt } = await import("./learn/strategy/repetition.js");
      const due = dueAt(answers[item.name]) <= now;
      for (let day = 0; day < 3; day++, now += DAY) {
        note(answers, item, true, now);
        costs.push(standing().cost);
      }
      return [costs, due];
    """
    costs, due = learn(body)
    assert costs[0] > costs[1] > costs[2] > costs[3] == 0
    assert due


def test_the_figure_is_how_often_a_missed_hand_comes_up_times_its_cost():
    body = """
      for (const item of trainer.items) note(answers, item, item.name !== "i/A/N", now);
      return standing();
    """
    after = learn(body)
    assert (after["cost"], after["assumed"]) == (pytest.approx(3.70 / 13, abs=0.001), 0)


def test_of_two_missed_hands_each_is_drawn_by_its_frequency_times_its_cost():
    body = """
      const two = ["h11/T/D", "h13/2/S"].map((name) => trainer.items.find((i) => i.name === name));
      for (const item of two) note(answers, item, false, 0);
      const { pick } = await import("./learn/strategy/picker.js");
      const { knownOf } = await import("./learn/strategy/knowledge.js");
      const known = two.map((item) => knownOf(item, answers));
      const drawn = Array.from({ length: 4000 }, () => pick(known, DAY, random));
      return two.map((item) => [item, drawn.filter((one) => one === item).length]);
    """
    (first, times), (second, other_times) = learn(body)
    stakes = [item["frequency"] * sorted(item["costs"].values())[1] for item in (first, second)]
    assert times / (times + other_times) == pytest.approx(stakes[0] / sum(stakes), abs=0.03)


def test_under_other_rules_only_the_cells_that_differ_start_afresh():
    body = """
      for (const item of trainer.items) note(answers, item, true, now);
      return new Trainer(given, random).standing(answers, now);
    """
    after = learn(body, given=msgspec.to_builtins(course_of("european")))
    assert cell(after, "pair", "8", "T", "european") == "unseen"
    # 16 against a ten is a hit, which was learnt as the move after a third card.
    assert cell(after, "hard", "16", "T", "european") == "learnt"
    assert after["total"] - 6 <= after["learnt"] < after["total"]


@pytest.mark.parametrize("preset", ["vegas", "open"])
def test_after_any_misses_right_answers_turn_the_whole_chart_green(preset):
    body = """
      sit(200, () => random() < 0.6);
      const before = standing();
      sit(600);
      return [before, standing()];
    """
    before, after = learn(body, preset)
    assert before["learnt"] < after["learnt"] == after["total"]


def test_deviations_stay_open_once_begun():
    body = """
      takeTest();
      put(trainer.nextDeviation(answers, now), () => true);
      sit(1, () => false);
      return standing();
    """
    after = learn(body)
    assert after["learnt"] < after["total"]
    assert after["deviations"] == {"open": True, "due": 43, "learnt": 0, "total": 22}


def test_a_learner_who_forgets_needs_fewer_questions_than_with_hands_as_dealt():
    trained, dealt = (questions_to([1], "novice", way, range(2))[1] for way in (False, True))
    assert 2 * max(trained) < min(dealt)
