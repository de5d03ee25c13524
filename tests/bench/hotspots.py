"""Where the saturated server's time goes. Needs `perf`, and the right to sample the kernel."""

import re
import subprocess

from tests.bench.load import Load
from tests.bench.servers import upcard

_SHOWN = 8


def percent_of_cpu(quick):
    seconds = 2 if quick else 8
    with upcard() as server, Load(server) as load:
        load.open(100)
        load.play(rounds=2)
        samples = server.folder / "samples"
        record = ["perf", "record", "-q", "-e", "cpu-clock", "-p", str(server.pid), "-o", samples]
        with subprocess.Popen([*record, "sleep", str(seconds)]):
            load.saturate(seconds)
        return {"by_library": _shares(samples, "dso"), "by_function": _shares(samples, "symbol")}


def _shares(samples, key):
    command = ["perf", "report", "-q", "--stdio", "-i", samples, "--sort", key]
    rows = re.findall(r"([\d.]+)% +(?:\[.\] )?(\S+)", subprocess.check_output(command, text=True))
    return {name: float(percent) for percent, name in rows[:_SHOWN]}
