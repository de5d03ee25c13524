"""Chromium 87, the engine of a 2022 LG television, as Debian's Qt WebEngine has it.

Playwright cannot drive one so old, so this speaks the DevTools protocol itself.
"""

import base64
import itertools
import json
import os
import subprocess
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.browser.support.chromium import PLAIN_HTTP_HOST
from tests.support.servers.ports import free_port
from tests.support.waiting import PATIENCE, until

# It takes keys on its input, because those sent through DevTools crash this build's renderer.
_WINDOW = """
import os, sys
from PyQt5.QtCore import QEvent, QSocketNotifier, Qt
from PyQt5.QtGui import QKeyEvent
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

def press():
    text = os.read(0, 1).decode() or sys.exit()
    key = Qt.Key_Return if text == "\\r" else ord(text.upper())
    for kind in (QEvent.KeyPress, QEvent.KeyRelease):
        application.sendEvent(view.focusProxy(), QKeyEvent(kind, key, Qt.NoModifier, text))

application = QApplication(sys.argv)
view = QWebEngineView()
view.setHtml("")
view.resize(1280, 720)
view.show()
keyboard = QSocketNotifier(0, QSocketNotifier.Read, activated=press)
application.exec()
"""
_FLAGS = [
    f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    # As under Playwright: the sandbox does not start in a container.
    "--no-sandbox",
]
_TEXTS = """(selector) => [...document.querySelectorAll(selector)]
  .filter((part) => document.readyState === "complete" && part.getClientRects().length)
  .map((part) => part.textContent)"""


class Television:
    def __init__(self, devtools, keyboard):
        self._keyboard = keyboard
        self._devtools = devtools
        self._ids = itertools.count()
        self.errors = []
        self._call("Runtime.enable")

    def _call(self, method, **params):
        id = next(self._ids)
        self._devtools.send(json.dumps({"id": id, "method": method, "params": params}))
        while (answer := json.loads(self._devtools.recv(PATIENCE))).get("id") != id:
            if answer.get("method") == "Runtime.exceptionThrown":
                self.errors.append(answer["params"]["exceptionDetails"])
        return answer.get("result")

    def open(self, url):
        assert "errorText" not in self._call("Page.navigate", url=url)

    def evaluate(self, function, *arguments):
        call = f"({function}\n)(...{json.dumps(arguments)})"
        # There is no result while one page makes way for the next.
        answer = until(lambda: self._call("Runtime.evaluate", expression=call, returnByValue=True))
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def texts(self, selector):
        """Of the matches that are shown, once the page has its styles."""
        return self.evaluate(_TEXTS, selector)

    def type(self, keys):
        """A carriage return is OK on the remote control."""
        self._keyboard.write(keys.encode())

    def save_picture(self, path):
        path.write_bytes(base64.b64decode(self._call("Page.captureScreenshot")["data"]))


@contextmanager
def running_chromium_87(folder):
    port = free_port()
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "XDG_RUNTIME_DIR": str(folder),
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{port}",
    }

    def tabs():
        assert window.poll() is None, "Install Debian's python3-pyqt5.qtwebengine."
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False).json()

    # Debian's packages are for Debian's own Python.
    command = ["/usr/bin/python3", "-c", _WINDOW, *_FLAGS]
    with subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, env=environment) as window:
        try:
            [tab] = until(tabs, "Qt WebEngine to start")
            # It hangs up on a ping.
            url = tab["webSocketDebuggerUrl"]
            with connect(url, max_size=None, proxy=None, ping_interval=None) as devtools:
                television = Television(devtools, window.stdin)
                assert "Chrome/87." in television.evaluate("() => navigator.userAgent")
                yield television
        finally:
            window.terminate()
