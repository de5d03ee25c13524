import subprocess

import redis

from tests.support.ports import free_port
from tests.support.waiting import until


class RedisServer:
    """A real redis-server on loopback that loses nothing when killed."""

    def __init__(self, folder, *settings, program="redis-server"):
        folder.mkdir(exist_ok=True)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis.from_url(self.url)
        self._command = [program, "--port", str(self.port), "--bind", "127.0.0.1", "--dir", folder]
        self._command += ["--appendonly", "yes", "--appendfsync", "always", "--save", "", *settings]

    def start(self):
        self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        until(self._answers, "Redis to start")

    def kill(self):
        self.process.kill()
        self.process.wait()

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
