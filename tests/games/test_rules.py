import pytest

from upcard.games.presets import PRESETS, find_preset
from upcard.games.rules import RULES, BadRules, Number


@pytest.mark.parametrize(
    ("preset", "rules", "message"),
    [
        ("vegsa", {}, "Did you mean vegas"),
        ("roulette", {}, "Choose from classic, vegas"),
        ("vegas", {"surender": True}, "Did you mean surrender"),
        ("vegas", {"decks": 0}, "decks must be a whole number from 1 to 8"),
        ("vegas", {"decks": 1.5}, "decks must be"),
        ("vegas", {"decks": True}, "decks must be"),
        ("vegas", {"decks": 10**400}, "decks must be"),
        ("vegas", {"penetration": "nan"}, "penetration must be"),
        ("vegas", {"surrender": 1}, "true or false"),
        ("vegas", {"blackjack_pays": "2:1"}, "one of 3:2, 6:5, 1:1"),
        ("vegas", {"min_bet": 501}, "above max_bet"),
        ("vegas", {"starting_chips": 4}, "above starting_chips"),
        ("classic", {"surrender": True}, "classic does not take the rule surrender"),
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


@pytest.mark.parametrize("name", RULES)
def test_every_rule_shows_in_the_rules_text(name):
    vegas, rule = PRESETS["vegas"], RULES[name]
    if isinstance(rule, Number):
        values = [50, 60] if rule.most > 100 else [0, 0.5] if rule.most == 1 else [1, 2, 4]
    else:
        values = getattr(rule, "choices", [True, False])
    texts = {str(vegas.game.explain(vegas.with_rules({name: value}))) for value in values}
    assert len(texts) == len(values)
