import subprocess
import sys

from tests.support.waiting import PATIENCE


def upcard(*arguments, **options):
    command = [sys.executable, "-m", "upcard", *map(str, arguments)]
    options = {"timeout": PATIENCE} | options
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def complaint(*arguments, **options):
    """The one line with which the command refuses."""
    result = upcard(*arguments, **options)
    assert (result.returncode, result.stdout) == (2, ""), result
    (line,) = result.stderr.splitlines()
    return line
