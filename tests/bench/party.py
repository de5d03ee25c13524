"""Party tables: how long a round takes, and how soon a rush reaches everybody."""

import json
import subprocess

from tests.bench.install import BENCH
from tests.bench.servers import upcard

STORES = "sqlite", "redis"


def measure(quick):
    figures = {}
    with upcard("sqlite") as server:
        figures["round"] = _load(server, "rounds", 4, 20, 2 if quick else 8)
    for store in STORES:
        # With the limits on, since a party on one Wi-Fi shares an address.
        with upcard(store, rate_limits=True) as server:
            figures[f"rush_{store}"] = _load(server, "rushes", 5 if quick else 70)
        with upcard(store) as server:
            figures[f"parties_{store}"] = _load(server, "parties", *((4, 1) if quick else (20, 4)))
    return figures


def _load(server, *order):
    command = ["node", BENCH / "generator/party.js", *map(str, (server.port, *order))]
    return json.loads(subprocess.check_output(command, timeout=600))
