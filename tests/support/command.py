import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.servers.forked import Forked
from tests.support.waiting import PATIENCE


def upcard(*arguments, **options):
    """With any option of `subprocess.run`, it gets an interpreter of its own."""
    command = [sys.executable, "-m", "upcard", *map(str, arguments)]
    if options:
        options = {"timeout": PATIENCE} | options
        return subprocess.run(command, capture_output=True, text=True, check=False, **options)
    with TemporaryDirectory() as folder:
        streams = Path(folder, "output"), Path(folder, "errors")
        process = Forked("upcard", arguments, Path.cwd(), dict(os.environ), *streams)
        try:
            status = process.wait(PATIENCE)
        finally:
            process.kill()
        return subprocess.CompletedProcess(command, status, *(one.read_text() for one in streams))


def complaint(*arguments, **options):
    """The one line with which the command refuses."""
    result = upcard(*arguments, **options)
    assert (result.returncode, result.stdout) == (2, ""), result
    (line,) = result.stderr.splitlines()
    return line
