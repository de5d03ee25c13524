"""The servers under test, each started afresh and alone on its core."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tests.bench.install import BENCH, node_for_peers
from tests.bench.processes import pinned, resident_bytes
from tests.support.servers.ports import free_port
from tests.support.servers.redis_server import RedisServer
from tests.support.servers.server import Server
from tests.support.waiting import until


class Upcard:
    client = BENCH / "generator/upcard.js"

    def __init__(self, server):
        self.port, self.pid = server.port, server.process.pid
        self.http, self.folder, self.redis = server.http, server.folder, server.redis
        self._server = server

    def log(self):
        return self._server.log

    def memory(self):
        return resident_bytes(self.pid)

    def redis_memory(self):
        return self.redis.client.info("memory")["used_memory"]


class Peer:
    def __init__(self, name, port, process, redis):
        self.redis = redis
        self.client = BENCH / "peers" / name / "client.js"
        self.port, self.pid = port, process.pid
        self._process = process

    def memory(self):
        print(file=self._process.stdin, flush=True)
        assert "collected\n" in self._process.stdout, "the peer exited"
        # V8 gives freed pages back from another thread.
        time.sleep(0.2)
        return resident_bytes(self.pid)


@contextmanager
def scratch_folder():
    with tempfile.TemporaryDirectory(prefix="upcard-bench-") as folder:
        yield Path(folder)


@contextmanager
def node_on(redis, folder, module="upcard", rate_limits=False, options=()):
    """As shipped, but for the rate limits. With no Redis, on SQLite."""
    arguments = [*options] if rate_limits else [*options, "--no-rate-limits"]
    arguments += ["--redis", redis.url, "--accept-data-loss"] if redis else []
    program = pinned(sys.executable, "-m", module)
    with Server(folder, arguments, redis=redis, program=program) as server:
        yield Upcard(server)


@contextmanager
def upcard(store="redis", module="upcard", rate_limits=False):
    with scratch_folder() as folder, ExitStack() as started:
        redis = started.enter_context(RedisServer(folder / "redis")) if store == "redis" else None
        yield started.enter_context(node_on(redis, folder, module, rate_limits))


@contextmanager
def saving_peer(name):
    with scratch_folder() as folder, RedisServer(folder) as redis, peer(name, redis) as server:
        yield server


@contextmanager
def peer(name, redis=None):
    port = free_port()
    arguments = [str(port), *([redis.url] if redis else [])]
    with subprocess.Popen(
        pinned(node_for_peers(), "--expose-gc", BENCH / "peers" / name / "server.js", *arguments),
        env=os.environ | {"NODE_ENV": "production"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            until(lambda: _listens(process, port), f"{name} to start")
            yield Peer(name, port, process, redis)
        finally:
            process.kill()


def _listens(process, port):
    assert process.poll() is None, "the peer exited"
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
