import itertools
import os
import socket
from contextlib import suppress

# Below the range that the system hands out, and apart for each test process, so that a port stays
# free while its server is down.
_FIRST = 10_000 + os.getpid() % 110 * 200
_candidates = itertools.cycle(range(_FIRST, _FIRST + 200))


def free_port():
    for port in itertools.islice(_candidates, 200):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("no free port")
