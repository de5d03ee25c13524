"""One person's computer, with a home folder of its own, on which `upcard play` is run."""

import itertools
import os
import subprocess
import sys
from contextlib import ExitStack, closing

from tests.support.servers.server import RIGGED, ROOT
from tests.support.waiting import PATIENCE
from tests.terminal.pseudo_terminal import Terminal


class Computer(ExitStack):
    def __init__(self, home):
        super().__init__()
        self.home = home
        self.data_dir = home / "data"
        self.program = [sys.executable, "-m", "upcard"]
        self._stacks = itertools.count()
        self._environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "TERM": "xterm-256color",
            "LANG": "C.UTF-8",
            "PYTHONWARNINGS": "error",
            "PYTHONDONTWRITEBYTECODE": os.environ.get("PYTHONDONTWRITEBYTECODE", ""),
            "UPCARD_DATA_DIR": str(self.data_dir),
            "TEST_STACKS": str(home),
            "TEST_CLOCKS": "{}",
        }

    def stack(self, *shoes):
        """The next shuffles of a local game put these cards on top."""
        self.program = RIGGED
        for cards in shoes:
            (self.home / f"{next(self._stacks):06}.stack").write_text(cards)

    def open(self, *arguments, columns=80, **variables):
        terminal = Terminal(self._command(arguments), self._environment | variables, columns)
        return self.enter_context(closing(terminal))

    def start(self, *arguments):
        """A game whose pipes stay open."""
        game = subprocess.Popen(
            self._command(arguments),
            env=self._environment,
            cwd=ROOT,
            text=True,
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
        )
        self.enter_context(game)
        self.callback(game.kill)
        return game

    def pipe(self, *arguments, typed="", **variables):
        """What a game that ends well prints."""
        status, printed, complaints = self.run(arguments, typed, variables)
        assert (status, complaints) == (0, ""), printed
        return printed

    def complaint(self, *arguments):
        """The one line with which the game refuses to start."""
        status, printed, complaints = self.run(arguments, "", {})
        assert (status, printed) == (2, ""), complaints
        (line,) = complaints.splitlines()
        return line

    def run(self, arguments, typed, variables):
        result = subprocess.run(
            self._command(arguments),
            input=typed if isinstance(typed, bytes) else typed.encode(),
            env=self._environment | variables,
            cwd=ROOT,
            capture_output=True,
            timeout=PATIENCE,
            check=False,
        )
        return result.returncode, result.stdout.decode(), result.stderr.decode()

    def _command(self, arguments):
        return [*self.program, "play", *map(str, arguments)]
