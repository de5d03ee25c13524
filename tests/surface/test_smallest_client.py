import re
import subprocess
import sys

import pytest

from tests.support.servers.server import ROOT
from tests.support.waiting import PATIENCE

(RECIPE,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/protocol.md").read_text("utf-8"), re.S)


@pytest.mark.parametrize("preset", ["classic", "vegas", "party"])
def test_the_protocols_smallest_client_plays_an_evening(server, preset):
    host = server.player("Host")
    links = host.host(preset=preset, rounds=8, private=True, turn_seconds=None)
    command = [sys.executable, "-c", RECIPE, links["url"]]
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert (result.returncode, result.stderr) == (0, "")
    rounds = host.get(f"/api/tables/{links['key']}/history")["rounds"]
    assert (len(rounds), any(one["decisions"] for one in rounds)) == (8, True)
