import itertools
import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx

from tests.support.clients.player import Player
from tests.support.servers.forked import Forked
from tests.support.servers.ports import free_port
from tests.support.waiting import PATIENCE, until

ROOT = Path(__file__).parents[3]
RIGGED = [sys.executable, "-m", "tests.support.servers.rigged"]
_FORKABLE = RIGGED, [sys.executable, "-m", "tests.support.servers.altered"]


class Server:
    """A real `upcard serve` process. Leaving the block checks that it logged no traceback."""

    def __init__(self, folder, arguments=(), clocks=None, redis=None, program=RIGGED, cwd=ROOT):
        self.folder = folder
        self.data_dir = folder / "data"
        self.redis = redis
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.opened = ExitStack()
        self.http = self.opened.enter_context(
            httpx.Client(base_url=self.url, timeout=PATIENCE, verify=False, trust_env=False)
        )
        self.expects_traceback = False
        self._command = [*program, "serve", "--port", str(self.port), "--data-dir", self.data_dir]
        self._command += arguments
        self._cwd = cwd
        self._environment = os.environ | {
            "TEST_STACKS": str(folder),
            "TEST_CLOCKS": json.dumps(clocks or {}),
        }
        self._stack_folder = folder
        self._stacks = itertools.count()

    def start(self):
        command, environment, path = self._command, self._environment, self.folder / "log"
        with path.open("a") as log:
            if command[:3] in _FORKABLE:
                self.process = Forked(command[2], command[3:], self._cwd, environment, path, path)
            else:
                self.process = subprocess.Popen(
                    command, cwd=self._cwd, env=environment, stdout=log, stderr=log
                )
        until(self._answers, "the server to start", seconds=120)

    def kill(self):
        self._end()

    def stop(self):
        self.process.terminate()
        return self.process.wait(PATIENCE)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def stack(self, cards):
        """The next new shoe at any of this test's tables has these cards on top."""
        (self._stack_folder / f"{next(self._stacks):06}.stack").write_text(cards)

    def player(self, name):
        response = self.http.post("/api/me", json={"name": name}).raise_for_status()
        self.http.cookies.clear()
        return Player(self, **response.json())

    def stranger(self):
        return Player(self)

    def _end(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        assert self.process.poll() is None, f"the server exited:\n{self.log}"
        try:
            return self.http.get("/healthz").is_success
        except httpx.TransportError:
            return False

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self._end()
            raise
        return self

    def __exit__(self, *_):
        self._end()
        self.opened.close()
        assert self.expects_traceback or "Traceback" not in self.log, self.log


class SharedServer(Server):
    """Serves one test after another. Each has its own stacks, sockets, cookies and log."""

    def __init__(self, folder):
        super().__init__(folder, ["--no-rate-limits"])
        self._link_to_stacks = folder / "stacks"
        self._environment["TEST_STACKS"] = str(self._link_to_stacks)
        self._log_checked = 0

    @contextmanager
    def for_one_test(self):
        self._stack_folder = Path(tempfile.mkdtemp(dir=self.folder))
        # Renamed into place, so that the server never finds the link missing.
        (link := self.folder / "next-stacks").symlink_to(self._stack_folder)
        link.replace(self._link_to_stacks)
        self.expects_traceback = False
        self.http.cookies.clear()
        lasting, self.opened = self.opened, ExitStack()
        try:
            with self.opened:
                yield
        finally:
            self.opened = lasting
            log = self.log
            self._log_checked += len(log)
        if (status := self.process.poll()) is not None:
            # Or every later test would fail too, and hide this one.
            self.start()
            raise AssertionError(f"the shared server exited with {status}:\n{log}")
        assert self.expects_traceback or "Traceback" not in log, log

    @property
    def log(self):
        return super().log[self._log_checked :]

    def kill(self):
        raise AssertionError("other tests need this server: take `own_server`")

    stop = kill
