"""A real server whose clocks a test can move."""

import mmap
import signal
import struct
import time
from pathlib import Path

from tests.support.servers.altered import altered
from tests.support.servers.redis_server import freeze
from tests.support.servers.server import Server

# What is added to the Unix time, and to the clock that runs on during sleep.
_SHIFTS = struct.Struct("dd")


def follow_shifts(path):
    """In the server."""
    with Path(path).open("r+b") as file:
        shifts = mmap.mmap(file.fileno(), 0)
    unix, by_id = time.time, time.clock_gettime
    time.time = lambda: unix() + _SHIFTS.unpack(shifts)[0]
    time.clock_gettime = lambda id: (
        by_id(id) + _SHIFTS.unpack(shifts)[1] * (id == getattr(time, "CLOCK_BOOTTIME", id))
    )


class ShiftedServer(Server):
    """With `ahead`, it also seems to have been booted at another time, as another machine is."""

    def __init__(self, folder, redis=None, ahead=0, clocks=None, rate_limits=False, code=""):
        folder.mkdir(exist_ok=True)
        self._path = folder / "shifts"
        self._path.write_bytes(_SHIFTS.pack(ahead, -ahead / 7))
        code = f"from {__name__} import follow_shifts; follow_shifts({str(self._path)!r}); {code}"
        arguments = [] if rate_limits else ["--no-rate-limits"]
        arguments += ["--redis", redis.url] if redis else []
        super().__init__(folder, arguments, clocks, redis, altered(code))

    def set_clock(self, seconds):
        self._shift(seconds, 0)

    def suspend(self, seconds):
        """As when a laptop's lid is shut: `time.monotonic` and the event loop's timers miss it."""
        self._shift(seconds, seconds)

    def _shift(self, unix, steady):
        freeze(self.process)
        with self._path.open("r+b") as file:
            before = _SHIFTS.unpack(file.read())
            file.seek(0)
            file.write(_SHIFTS.pack(before[0] + unix, before[1] + steady))
        self.process.send_signal(signal.SIGCONT)
