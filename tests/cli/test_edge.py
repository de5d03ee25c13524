import json
import re
import shlex

import pytest

from tests.support.command import complaint, upcard
from tests.support.servers.server import ROOT


def test_the_manuals_example():
    manual = (ROOT / "docs/strategy.md").read_text()
    command, printed = re.search(r"\$ upcard (edge.*?)\n(.*?)```", manual, re.DOTALL).groups()
    assert upcard(*shlex.split(command)).stdout == printed


def test_json_is_the_edge_of_vegas_by_default():
    edge = json.loads(upcard("edge", "--json").stdout)
    assert edge == {"house_edge_pct": pytest.approx(0.33, abs=0.001)}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--preset vegs", "Did you mean vegas"),
        ("--rule decks=9", "1 to 8"),
        ("--preset open", "upcard simulate --preset open"),
    ],
)
def test_bad_input(arguments, cause):
    assert cause in complaint("edge", *arguments.split())
