import json
import re
import shlex

import pytest

from tests.support.command import complaint, upcard
from tests.support.servers.server import ROOT


def test_the_manuals_example():
    manual = (ROOT / "docs/games.md").read_text()
    command, printed = re.search(r"\$ upcard (deal .*?)\n(.*?)```", manual, re.DOTALL).groups()
    assert upcard(*shlex.split(command)).stdout == printed


def test_json_is_the_view_at_the_first_open_decision():
    result = upcard(
        "deal", "--seats", 2, "--cards", "10s,9♠ ht KS 2c 7d a♥", "--actions", "S", "--json"
    )
    table = json.loads(result.stdout)
    assert (table["turn"]["seat"], table["dealer"]["cards"]) == (1, ["HT", None])


def test_bets_may_have_grouped_digits_and_a_dealers_blackjack_is_named():
    options = "--preset vegas --rule max_bet=5.000 --rule starting_chips=9,000"
    cards = "S2 S3 S4 HA S5 S6 S7 HK"
    arguments = ["--cards", cards, "--bets", "1,000,200 1.500", "--actions", "insure " * 3]
    printed = upcard("deal", *options.split(), *arguments).stdout
    assert re.findall(r"bet (\d+)", printed) == ["1000", "200", "1500"]
    assert printed.startswith("Dealer: HA HK (soft 21), blackjack\n")
    assert "insurance 500, paid" in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--cards SA,X9", "'X9' is not a card"),
        ("--cards SA,S9,S2", "Too few cards"),
        ("--cards S2,S3,S4,S5 --actions stand", "Too few cards"),
        ("--cards S2,S3,S4,S5 --actions double", "double, is not allowed"),
        ("--cards SA,S3,SK,S5 --actions hit", "after the end"),
        ("--cards SA,SA --preset showdown", "SA is there twice"),
        ("--cards SA --preset vegs", "Did you mean vegas"),
        ("--cards SA --rule decks", "NAME=VALUE"),
        ("--cards SA --rule decks=9", '--rule decks: "Decks" must be'),
        ("--cards SA --preset vegas --rule min_bet=600", "--rule min_bet, --rule max_bet: The"),
        ("--cards SA --seats 8", "1 to 7 seats"),
        ("--cards SA --bets 10", "no chips"),
        ("--cards SA --preset vegas --bets -5", "negative"),
        ("--cards SA --preset vegas --bets 7.5", "whole number"),
        ("--cards SA --preset vegas --bets 1e99", "largest bet"),
        ("--cards SA --preset vegas --bets nan", "not a number"),
        ("--cards SA --preset vegas --bets 5,5 --seats 3", "--bets names 2"),
    ],
)
def test_wrong_input_gets_one_line(arguments, cause):
    assert cause in complaint("deal", *arguments.split())
