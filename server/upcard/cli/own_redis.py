"""A redis-server that lives exactly as long as this process."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import redis

from upcard.cli.failure import Failure
from upcard.store.folder import folder_in_use, prepare_folder

# Standard input ends when we do, even by kill -9, and the shell then stops Redis.
_MINDER = """
exec 3<&0
"$0" ./redis.conf & redis=$!
{ read -r _ <&3; kill "$redis"; } &
wait "$redis"
"""
_LAST_REDIS_EXIT_SECONDS = 3
_LOADING_SECONDS = 120
_POLL_SECONDS = 0.02


@contextmanager
def own_redis(folder: Path, beside: bool) -> Iterator[str]:
    """Start Redis on the data in this folder, and give its URL. `beside` shares a running one."""
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if program is None or sys.platform == "win32":
        raise Failure(
            "--redis needs redis-server (Debian: sudo apt-get install redis-server), "
            "or the URL of a Redis that is running."
        )
    if beside and not folder.exists():
        raise Failure(f"There is no Upcard data in {folder}. Name it with --data-dir.")
    prepare_folder(folder)
    with (folder / "redis.lock").open("w") as lock, (folder / "redis.log").open("a") as log:
        if not _take(lock):
            if not beside:
                raise folder_in_use(folder)
            yield _url(folder)
            return
        _configure(folder)
        url = _url(folder)
        # Redis inherits the lock, so no second one can start on its files while it runs.
        # In a session of its own it outlasts Ctrl-C until the last commit is done.
        with subprocess.Popen(
            ["sh", "-c", _MINDER, program],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            pass_fds=[lock.fileno()],
            start_new_session=True,
        ) as minder:
            _await_start(url, minder, folder)
            yield url


def _take(lock: IO[str]) -> bool:
    import fcntl

    give_up = time.monotonic() + _LAST_REDIS_EXIT_SECONDS
    while time.monotonic() < give_up:
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        time.sleep(_POLL_SECONDS)
    return False


def _configure(folder: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # Every user of this machine can reach loopback, and Redis holds the shoes.
    password = secrets.token_hex(16)
    settings = [
        "bind 127.0.0.1",
        f"port {port}",
        f"requirepass {password}",
        "appendonly yes",
        "appendfsync always",
        'save ""',
    ]
    with open(folder / "redis.conf", "w", opener=lambda p, flags: os.open(p, flags, 0o600)) as file:
        file.write("\n".join(settings) + "\n")


def _url(folder: Path) -> str:
    settings = dict(line.split() for line in (folder / "redis.conf").read_text().splitlines())
    return f"redis://:{settings['requirepass']}@127.0.0.1:{settings['port']}"


def _await_start(url: str, minder: subprocess.Popen[bytes], folder: Path) -> None:
    give_up = time.monotonic() + _LOADING_SECONDS
    with redis.Redis.from_url(url) as client:
        while minder.poll() is None and time.monotonic() < give_up:
            with suppress(redis.ConnectionError):
                client.ping()
                return
            time.sleep(_POLL_SECONDS)
    raise Failure(f"redis-server did not start. Its log is {folder / 'redis.log'}.")
