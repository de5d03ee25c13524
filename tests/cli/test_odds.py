import json
import re
import shlex

import pytest

from tests.support.command import complaint, upcard
from tests.support.servers.server import ROOT


def odds(arguments):
    return json.loads(upcard("odds", "--json", *shlex.split(arguments)).stdout)


def test_the_manuals_example():
    manual = (ROOT / "docs/strategy.md").read_text()
    command, printed = re.search(r"\$ upcard (odds .*?)\n(.*?)```", manual, re.DOTALL).groups()
    assert upcard(*shlex.split(command)).stdout == printed


def test_json_holds_every_legal_action():
    found = odds("--hand '8 8' --upcard A")
    assert found["best"] == "split"
    assert set(found["ev"]) == {"hit", "stand", "double", "split", "surrender"}
    assert found["insurance"] == pytest.approx((3 * 96 / 309 - 1) / 2)


def test_cards_are_read_as_people_type_them():
    expected = odds("--hand 'A T 5' --upcard T")
    assert odds("--hand 'a♠, king 5h' --upcard 10") == expected
    assert odds("--hand a105 --upcard qd") == expected


def test_the_unseen_cards_decide():
    found = odds(
        "--hand 'T 6' --upcard 7 --unseen 0,0,0,0,9,0,0,0,0,0 --preset classic --rule decks=4"
    )
    assert (found["best"], found["ev"]) == ("hit", pytest.approx({"hit": 1, "stand": -1}))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--hand T,X --upcard 5", "'X' is not a card"),
        ("--hand T --upcard 5", "at least two cards"),
        ("--hand T,6,9 --upcard 5", "bust: it makes 25"),
        ("--hand A,A --preset solo", "bust: it makes 22"),
        ("--hand T,6", "one upcard, not 0"),
        ("--hand 2,2,2,2 --upcard 2 --rule decks=1", "holds 4 cards of rank 2, not 5"),
        ("--hand T,6 --upcard 5 --unseen 1,2,3", "ten counts"),
        ("--hand T,6 --upcard 5 --unseen 1,x", "'x' is not one"),
        ("--hand T,6 --upcard 5 --unseen 4,4,4,4,4,4,4,4,-1,9", "rank 9 unseen, not -1"),
        ("--hand T,6 --upcard 5 --unseen 4,4,4,4,4,4,4,4,4,96", "0 to 95 cards of rank T"),
        ("--hand T,6 --upcard 5 --unseen 0,2,0,0,0,0,0,0,0,0", "Too few cards"),
        ("--hand T,6 --upcard A --unseen 0,0,0,0,0,0,0,0,0,9", "gives the dealer a natural"),
        ("--hand T,6 --upcard T --preset open", "finished hand"),
        ("--hand T,6 --upcard T,6,T --preset open", "ends the round"),
        ("--hand T,6 --upcard T --preset solo", "no dealer"),
        ("--hand T,6 --upcard T --preset showdown", "nothing to decide"),
    ],
)
def test_bad_input(arguments, cause):
    assert cause in complaint("odds", *arguments.split())
