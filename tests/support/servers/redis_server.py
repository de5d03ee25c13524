import signal
import subprocess

import psutil
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.servers.ports import free_port
from tests.support.waiting import until

DURABLE = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]


class RedisServer:
    """A real redis-server on loopback that loses nothing when killed, unless `settings` say so."""

    def __init__(self, folder, *settings, program="redis-server"):
        folder.mkdir(exist_ok=True)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        # Sentinel disconnects the clients of a server whose role it changes.
        self.client = redis.Redis.from_url(self.url, retry=Retry(NoBackoff(), 1))
        self._where = ["--port", str(self.port), "--bind", "127.0.0.1", "--dir", folder]
        self._command = [program, *self._where, *DURABLE, *map(str, settings)]

    def start(self):
        self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        until(self._answers, "Redis to start")

    def set_fsync(self, policy):
        self.client.config_set("appendfsync", policy)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def freeze(self):
        freeze(self.process)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def _answers(self):
        assert self.process.poll() is None, "Redis exited"
        try:
            return self.client.ping()
        except redis.AuthenticationError:
            return True
        except redis.ConnectionError:
            return False

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.client.close()
        self.kill()


class Sentinel(RedisServer):
    """A real Sentinel, which calls its master `cards`."""

    def __init__(self, folder, master, *settings):
        super().__init__(folder)
        lines = [
            f"sentinel monitor cards 127.0.0.1 {master.port} 1",
            "sentinel down-after-milliseconds cards 2000",
            "sentinel failover-timeout cards 5000",
            *settings,
        ]
        (folder / "sentinel.conf").write_text("\n".join(lines) + "\n")
        self._command = ["redis-server", folder / "sentinel.conf", "--sentinel", *self._where]


def freeze(process):
    process.send_signal(signal.SIGSTOP)
    until(lambda: psutil.Process(process.pid).status() == psutil.STATUS_STOPPED, "it to stop")
