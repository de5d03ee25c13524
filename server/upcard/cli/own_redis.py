"""A redis-server that lives exactly as long as this process, and is started again if it dies."""

import logging
import os
import secrets
import shutil
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import IO

import redis

from upcard.cli.failure import Failure
from upcard.store.folder import (
    cannot_write,
    folder_in_use,
    identity,
    no_data,
    prepare_folder,
)
from upcard.store.records import StoreUnavailable

log = logging.getLogger(__name__)

# Standard input ends when we do, even by kill -9, and the shell then stops Redis.
_SUPERVISOR = """
exec 3<&0
"$0" ./redis.conf & redis=$!
{ read -r _ <&3; kill "$redis"; } & reader=$!
wait "$redis"
kill "$reader" 2>/dev/null
"""
_LAST_REDIS_EXIT_SECONDS = 3
_LOADING_SECONDS = 120
_POLL_SECONDS = 0.02
_WATCH_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 4
# A Redis that has run this long has recovered, so its next death is logged again.
_SETTLED_SECONDS = 10
REWRITE_SECONDS = 60


class OwnRedis:
    def __init__(self, program: str, folder: Path, lock: IO[str]) -> None:
        self.url = _url(_read_settings(folder))
        self._program = program
        self._folder = folder
        self._lock = lock
        self._identity = identity(folder / "redis.lock")
        self._supervisor = self._start()
        self._closing = threading.Event()
        self._rewrite_wanted = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="own-redis")

    def await_start(self) -> None:
        give_up = time.monotonic() + _LOADING_SECONDS
        with redis.Redis.from_url(self.url) as client:
            while self._supervisor.poll() is None and time.monotonic() < give_up:
                with suppress(redis.ConnectionError):
                    client.ping()
                    self._watcher.start()
                    return
                time.sleep(_POLL_SECONDS)
        free = shutil.disk_usage(self._folder).free
        cause = ": the disk is full" if free < 1 << 16 else ""
        raise Failure(f"redis-server did not start{cause}. Its log is {self._log}.")

    def check(self) -> None:
        if identity(self._folder / "redis.lock") != self._identity:
            raise StoreUnavailable(
                f"The data in {self._folder.parent} was deleted or moved. "
                "Put the folder back, or stop the server and restore a backup."
            )

    def clear_deleted(self) -> None:
        self._rewrite_wanted.set()

    def close(self) -> None:
        self._closing.set()
        if self._watcher.is_alive():
            self._watcher.join()
        self._release_supervisor()
        self._supervisor.wait()
        self._lock.close()

    @property
    def _log(self) -> Path:
        return self._folder / "redis.log"

    def _start(self) -> subprocess.Popen[bytes]:
        # Redis inherits the lock, so no second one can start on its files while it runs.
        # In a session of its own it outlasts Ctrl-C until the last commit is done.
        with self._log.open("a") as output:
            return subprocess.Popen(
                ["sh", "-c", _SUPERVISOR, self._program],
                cwd=self._folder,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                pass_fds=[self._lock.fileno()],
                start_new_session=True,
            )

    def _watch(self) -> None:
        pause, settled_at, rewrite_at = _WATCH_SECONDS, 0.0, 0.0
        while not self._closing.wait(pause):
            now = time.monotonic()
            if self._supervisor.poll() is not None:
                if now >= settled_at:
                    log.error("Our own Redis died, and is started again. Its log is %s.", self._log)
                self._start_again()
                pause, settled_at = min(2 * pause, _LONGEST_PAUSE_SECONDS), now + _SETTLED_SECONDS
                continue
            pause = _WATCH_SECONDS
            if self._rewrite_wanted.is_set() and now >= rewrite_at:
                self._rewrite_log()
                rewrite_at = now + REWRITE_SECONDS

    def _release_supervisor(self) -> None:
        assert self._supervisor.stdin is not None
        self._supervisor.stdin.close()

    def _start_again(self) -> None:
        self._release_supervisor()
        with suppress(StoreUnavailable, OSError):
            self.check()
            self._supervisor = self._start()

    def _rewrite_log(self) -> None:
        """Rewrite the append-only file, which until then holds every old value."""
        self._rewrite_wanted.clear()
        try:
            with redis.Redis.from_url(self.url, socket_timeout=1) as client:
                client.bgrewriteaof()
        except redis.RedisError:
            self._rewrite_wanted.set()


@contextmanager
def own_redis(folder: Path, may_share: bool) -> Iterator[tuple[str, OwnRedis | None]]:
    """Start Redis on this folder's data, and give its URL. If `may_share`, use a running one."""
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if program is None or sys.platform == "win32":
        raise Failure(
            "--redis needs redis-server (Debian: sudo apt-get install redis-server), "
            "or the URL of a Redis that is running."
        )
    if may_share and not folder.exists():
        raise no_data(folder.parent)
    prepare_folder(folder)
    with ExitStack() as opened:
        try:
            lock = opened.enter_context((folder / "redis.lock").open("w"))
            if _take(lock):
                _write_settings(folder, _new_settings())
                ours = opened.enter_context(closing(OwnRedis(program, folder, lock)))
                ours.await_start()
            elif may_share:
                ours = None
            else:
                raise folder_in_use(folder)
            url = _url(_read_settings(folder))
        except OSError as error:
            raise cannot_write(folder, error) from None
        yield url, ours


def _take(lock: IO[str]) -> bool:
    import fcntl

    give_up = time.monotonic() + _LAST_REDIS_EXIT_SECONDS
    while time.monotonic() < give_up:
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        time.sleep(_POLL_SECONDS)
    return False


def _new_settings() -> dict[str, str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    return {
        "bind": "127.0.0.1",
        "port": str(port),
        # Every user of this machine can reach loopback, and Redis holds the shoes.
        "requirepass": secrets.token_hex(16),
        "appendonly": "yes",
        "appendfsync": "always",
        "save": '""',
    }


def _write_settings(folder: Path, settings: dict[str, str]) -> None:
    with open(folder / "redis.conf", "w", opener=lambda p, flags: os.open(p, flags, 0o600)) as file:
        file.writelines(f"{name} {value}\n" for name, value in settings.items())


def _read_settings(folder: Path) -> dict[str, str]:
    return dict(line.split() for line in (folder / "redis.conf").read_text().splitlines())


def _url(settings: dict[str, str]) -> str:
    return f"redis://:{settings['requirepass']}@127.0.0.1:{settings['port']}"
