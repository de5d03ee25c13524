"""A clock that nobody can set, and that runs on while the machine sleeps."""

import sys
import time

if sys.platform == "win32":
    steady = time.monotonic
else:
    # `time.monotonic` stops during sleep. On macOS it is another clock than CLOCK_MONOTONIC.
    _CLOCK = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)

    def steady() -> float:
        return time.clock_gettime(_CLOCK)
