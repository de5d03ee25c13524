"""Gives orders to the load generator, and measures what they cost."""

import json
import select
import subprocess
import time
from contextlib import suppress

from tests.bench.install import BENCH
from tests.bench.processes import cpu_seconds

PLAYERS, SPECTATORS = 5, 2
SOCKETS = PLAYERS + SPECTATORS
_PATIENCE = 180


class Load:
    """With an `owner`, the tables run on that node, and `server` relays the players' moves."""

    def __init__(self, server, players=PLAYERS, spectators=SPECTATORS, owner=None, **shape):
        self._server = server
        self._sockets_a_table = players + spectators
        self._tables = 0
        shape |= {"port": server.port, "players": players, "spectators": spectators}
        if owner:
            shape["spectatorPort"] = owner.port
        command = ["node", BENCH / "generator/main.js", server.client, json.dumps(shape)]
        self._generator = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._watched = {"server": server.pid, "generator": self._generator.pid}
        if server.redis:
            self._watched["redis"] = server.redis.process.pid
        if owner:
            self._watched["owner"] = owner.pid

    def open(self, tables):
        """Up to this many tables in all."""
        self._order("open", tables)
        self._tables = tables

    def play(self, rounds):
        return self._measure("play", rounds)

    def scatter(self):
        self._order("scatter")

    def saturate(self, seconds):
        return self._measure("saturate", seconds)

    def pace(self, seconds, rate):
        return self._measure("pace", seconds, rate)

    def kb_per_added_socket(self, tables):
        """The growth up to this many tables, which leaves out all that a server needs only once."""
        added = (tables - self._tables) * self._sockets_a_table
        before = self._server.memory()
        self.open(tables)
        self.play(rounds=1)
        return (self._server.memory() - before) / added / 1e3

    def start(self, *order):
        print(json.dumps(order), file=self._generator.stdin, flush=True)

    def report(self, within):
        """The answer to the last order, or None if it takes more than this many seconds."""
        if not select.select([self._generator.stdout], [], [], within)[0]:
            return None
        line = self._generator.stdout.readline()
        assert line, "the load generator failed, and said why above"
        return json.loads(line)

    def _order(self, *order):
        self.start(*order)
        report = self.report(within=_PATIENCE)
        assert report, f"{order} took more than {_PATIENCE} s"
        return report

    def _measure(self, *order):
        before = {part: cpu_seconds(pid) for part, pid in self._watched.items()}
        started = time.perf_counter()
        figures = self._order(*order)
        seconds = time.perf_counter() - started
        moves = figures["moves"]
        assert figures["rounds"] > 0, "no round was finished"
        figures["moves_per_second"] = moves / seconds
        figures["bytes_per_move"] = figures.pop("bytes") / moves
        for part, pid in self._watched.items():
            used = cpu_seconds(pid) - before[part]
            figures[f"{part}_us_per_move"] = used / moves * 1e6
            figures[f"{part}_busy"] = used / seconds
        self._order("rest")
        return figures

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(BrokenPipeError), self._generator:
            self._generator.kill()
