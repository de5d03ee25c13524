import pytest

from upcard.games.presets import PRESETS, find_preset
from upcard.games.rules import RULES, BadRules, Choice, Number
from upcard.words import say


@pytest.mark.parametrize(
    ("preset", "rules", "message"),
    [
        ("vegsa", {}, "Did you mean vegas"),
        ("roulette", {}, "Choose from classic, vegas"),
        ("vegas", {"surender": True}, "Did you mean surrender"),
        ("vegas", {"decks": 0}, '"Decks" must be a whole number from 1 to 8'),
        ("vegas", {"decks": 1.5}, '"Decks" must be'),
        ("vegas", {"decks": True}, '"Decks" must be'),
        ("vegas", {"decks": 10**400}, '"Decks" must be'),
        ("vegas", {"penetration": "nan"}, "must be a number from 0 to 1"),
        ("vegas", {"surrender": 1}, "true or false"),
        ("vegas", {"blackjack_pays": "2:1"}, "one of 3:2, 6:5, 1:1"),
        (
            "vegas",
            {"min_bet": 501},
            r"The smallest bet \(501\) cannot be above the largest bet \(500\)",
        ),
        ("vegas", {"starting_chips": 4}, "above the starting chips"),
        ("classic", {"surrender": True}, 'Classic blackjack does not take "Late surrender"'),
        ("solo", {"decks": 2}, "takes no rules"),
    ],
)
def test_bad_rules_name_their_cause(preset, rules, message):
    with pytest.raises(BadRules, match=message):
        find_preset(preset).with_rules(rules)


def test_rules_are_taken_as_people_type_them():
    typed = {"Hit-Soft-17": " TRUE", " decks": "2 ", "penetration": "50%", "hole_card": "None"}
    rules = find_preset(" Vegas").with_rules(typed)
    assert (rules.hit_soft_17, rules.decks, rules.penetration) == (True, 2, 0.5)
    assert rules.hole_card == "none"


def test_grouped_digits_make_a_whole_number_and_a_share_stays_a_fraction():
    rules = find_preset("vegas").with_rules({"starting_chips": "1.000", "penetration": "0.750"})
    assert (rules.starting_chips, rules.penetration) == (1000, 0.75)


def test_every_choice_has_a_label_of_its_own():
    for rule in RULES.values():
        if isinstance(rule, Choice):
            assert len(set(rule.labels) - set(rule.choices)) == len(rule.choices)


@pytest.mark.parametrize(("pays", "even"), [("3:2", True), ("6:5", False), ("1:1", False)])
def test_the_rules_speak_of_even_money_only_at_three_to_two(pays, even):
    vegas = PRESETS["vegas"]
    sections = vegas.game.explain(vegas.with_rules({"blackjack_pays": pays}))
    assert ("even money" in str(sections[say("topic-insurance")])) == even


@pytest.mark.parametrize("name", RULES)
def test_every_rule_shows_in_the_rules_text(name):
    vegas, rule = PRESETS["vegas"], RULES[name]
    if isinstance(rule, Number):
        values = [50, 60] if rule.most > 100 else [0, 0.5] if rule.most == 1 else [1, 2, 4]
    else:
        values = getattr(rule, "choices", [True, False])
    explained = (vegas.game.explain(vegas.with_rules({name: value})) for value in values)
    texts = {" ".join(map(str, sections.values())) for sections in explained}
    assert len(texts) == len(values)
