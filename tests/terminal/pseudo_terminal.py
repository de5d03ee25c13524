"""A program under a real pseudo-terminal, and the screen that a person would see."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time
from contextlib import suppress

import pyte

from tests.support.servers.server import ROOT
from tests.support.waiting import PATIENCE

CTRL_C, CTRL_D = "\x03", "\x04"
# Tall enough that nothing scrolls away.
_ROWS = 300


def _take_the_terminal():
    """Ctrl-C is a signal only on a process's controlling terminal."""
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Terminal:
    def __init__(self, command, environment, columns=80):
        self.raw = b""
        self._keys, device = os.openpty()
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", _ROWS, columns, 0, 0))
        self.screen = pyte.Screen(columns, _ROWS)
        self._stream = pyte.ByteStream(self.screen)
        self.process = subprocess.Popen(
            command,
            stdin=device,
            stdout=device,
            stderr=device,
            env=environment,
            cwd=ROOT,
            start_new_session=True,
            preexec_fn=_take_the_terminal,
        )
        os.close(device)

    @property
    def lines(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.cursor.y + 1))
        return ["".join(row[x].data for x in range(self.screen.columns)).rstrip() for row in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    def type(self, keys):
        with suppress(OSError):
            os.write(self._keys, keys.encode())

    def answer(self, question, line):
        """Wait until this is the question above the cursor, and answer it."""
        self.wait_until(lambda: question in self.question)
        shown = len(self.raw)
        self.type(f"{line}\r")
        self.wait_until(lambda: len(self.raw) > shown)

    @property
    def question(self):
        *above, typing = ["", *self.lines]
        return " ".join(above[-2:]) if typing == ">" else ""

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text)

    def wait_until(self, condition):
        give_up = time.monotonic() + PATIENCE
        while not condition():
            assert self._read(give_up), f"the program ended first:\n{self.text}"

    def finish(self):
        """Read to the end, and give the exit status."""
        give_up = time.monotonic() + PATIENCE
        while self._read(give_up):
            pass
        assert "Traceback" not in self.text, self.text
        return self.process.wait(PATIENCE)

    def colour_of(self, character):
        cells = (cell for row in self.screen.buffer.values() for cell in row.values())
        return {cell.fg for cell in cells if cell.data == character}

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._keys)

    def _read(self, give_up):
        waited = select.select([self._keys], [], [], max(give_up - time.monotonic(), 0))
        assert waited[0], f"gave up waiting at:\n{self.text}"
        try:
            data = os.read(self._keys, 65536)
        except OSError:
            return False
        self.raw += data
        self._stream.feed(data)
        return bool(data)
