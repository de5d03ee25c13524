"""`upcard`, logging how long each garbage collection stops it."""

import gc
import os
import re
import signal
import time

from upcard.cli import main

# Makes the next collection a full one.
THAW = signal.SIGUSR1


class Stopwatch:
    def __call__(self, phase, _):
        now = time.monotonic()
        if phase == "start":
            self._began = now
        else:
            # Past `sys.stdout`, whose own writing may be what set the collection off.
            os.write(1, f"collected at {now} in {(now - self._began) * 1e3} ms\n".encode())


def pauses_ms(log, since=0.0):
    """`since` is by `time.monotonic`."""
    pauses = re.findall(r"collected at (\S+) in (\S+) ms", log)
    return [float(milliseconds) for at, milliseconds in pauses if float(at) >= since]


if __name__ == "__main__":
    gc.callbacks.append(Stopwatch())
    signal.signal(THAW, lambda *_: gc.unfreeze())
    main()
