"""The memory of `upcard export` and `upcard import`, and how long a move waits during an export."""

import argparse
import asyncio
import json
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack

from msgspec.json import encode

from tests.bench.figures import rounded
from tests.bench.servers import scratch_folder
from tests.support.evening import Evening
from tests.support.servers.redis_server import RedisServer
from tests.support.servers.server import Server
from upcard.cli.backup_file import write_backup
from upcard.node.stored_history import as_records
from upcard.protocol.history import KEPT_ROUNDS
from upcard.store.backup import Contents, SavedPlayer, SavedTable
from upcard.store.records import FORMAT, Listed, Tally
from upcard.table.model.saved import save

PLAYERS_A_MEGABYTE = 100
_MOVE_PAUSE_SECONDS = 0.01
# The peak that the system reports for a child counts its parent's size, so a small parent asks.
_WITH_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=sys.stderr)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024)
"""


def large_backups(quick, megabytes=None):
    with scratch_folder() as folder:
        file = folder / "backup.json"
        largest = asyncio.run(_make_backup(file, megabytes or (50 if quick else 1100)))
        return {
            "file_mb": file.stat().st_size / 1e6,
            "largest_table_mb": largest / 1e6,
            **{store: _both_ways(store, file) for store in ("sqlite", "redis")},
        }


async def _make_backup(file, megabytes):
    """Full tables, each with all the history that is kept. Gives the size of one in the file."""
    evening = Evening("Ann Bo Cy Di Ed Flo Gus", preset="vegas").play_rounds(50)
    played = [data for name, data in as_records(evening.history).items() if "round" in name]
    records = {f"round-{n}": played[n % len(played)] for n in range(2 * KEPT_ROUNDS)}
    size, now = len(encode(records)), time.time()

    async def tables():
        for number in range(megabytes * 10**6 // size):
            state, listed = save(evening.table, seq=1), Listed(b"", now, public=False)
            yield SavedTable(f"t{number}", [f"key{number}"], 1, state, listed, records)

    async def players():
        scores = {"classic": Tally(3, 1, 4), "vegas": Tally(1, 5, 9)}
        visits = {f"t{number}": (f"key{number}", now) for number in range(5)}
        for number in range(megabytes * PLAYERS_A_MEGABYTE):
            yield SavedPlayer(f"p{number}", "Ann", now, [f"{number:064}"], scores, scores, visits)

    with file.open("wb") as written:
        await write_backup(Contents(FORMAT, tables(), players()), written.write)
    return size


def _both_ways(store, file):
    with scratch_folder() as folder, ExitStack() as started:
        where = ["--data-dir", folder / "data"]
        redis = None
        if store == "redis":
            redis = started.enter_context(RedisServer(folder / "redis"))
            where = ["--redis", redis.url]
        imported = _Command("import", file, *where).figures()
        while redis and redis.client.info("persistence")["aof_rewrite_in_progress"]:
            time.sleep(0.1)

        began = time.perf_counter()
        server = Server(
            folder, ["--no-rate-limits", *where], program=[sys.executable, "-m", "upcard"]
        )
        started.enter_context(server)
        start_seconds = time.perf_counter() - began
        host = server.player("Host")
        socket = host.sit(host.host(private=True)["key"])
        quiet_until = time.monotonic() + 5
        quiet = _waits(socket, lambda: time.monotonic() < quiet_until)
        export = _Command("export", folder / "again.json", *where)
        beside = _waits(socket, export.is_running)
        # A restore drops the pledges for each next shoe, a kilobyte of a table.
        assert (folder / "again.json").stat().st_size > 0.999 * file.stat().st_size
        return {
            "import": imported,
            "export": export.figures(),
            "server_start_seconds": start_seconds,
            "move_when_quiet": quiet,
            "move_during_export": beside,
        }


class _Command:
    def __init__(self, *arguments):
        command = [sys.executable, "-c", _WITH_PEAK, sys.executable, "-m", "upcard", *arguments]
        self._began = time.perf_counter()
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE)

    def is_running(self):
        return self._process.poll() is None

    def figures(self):
        peak = int(self._process.communicate()[0])
        return {"peak_mb": peak / 1e6, "seconds": time.perf_counter() - self._began}


def _waits(socket, goes_on):
    """From a command to its ack. Each is one commit."""
    waits = []
    while goes_on():
        began = time.perf_counter()
        socket.do("rename", name=f"Table {len(waits) + 1}")
        waits.append((time.perf_counter() - began) * 1e3)
        socket.frames.clear()
        time.sleep(_MOVE_PAUSE_SECONDS)
    return {"moves": len(waits), "median_ms": statistics.median(waits), "longest_ms": max(waits)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, help="of the tables in the backup: 1100")
    print(json.dumps(rounded(large_backups(False, parser.parse_args().megabytes))))
