"""The system's Chromium, set up for the tests and the screenshots alike."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, expect, sync_playwright

# Browsers trust localhost as they trust HTTPS. This name gives loopback a home network's limits.
PLAIN_HTTP_HOST = "game-night.test"
PATIENCE_MS = 30_000

# The shell draws no window around each page, and so takes far less CPU.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
# Drawing and the network in the browser's own process, which spares the messages between them.
_ONE_PROCESS = ["--disable-gpu", "--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]


@contextmanager
def running_chromium() -> Iterator[Browser]:
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if not path:
        raise FileNotFoundError("Chromium is not on PATH. Install it, or name it with CHROMIUM.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        flags = [f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} 127.0.0.1", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=path, args=flags + _ONE_PROCESS)
