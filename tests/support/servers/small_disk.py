"""A real file system that is soon full: a tmpfs which only one process sees."""

import subprocess

import pytest

_MOUNT = 'mount -t tmpfs -o size=4m none "$0"'
_FILL = 'cat /dev/zero 2>/dev/null >"$0/filler"'


def on_a_small_disk(folder, full=False):
    """What to put before a command, so that it finds such a disk at `folder`."""
    folder.mkdir(exist_ok=True)
    namespace = ["unshare", "--user", "--map-root-user", "--mount", "sh", "-c"]
    try:
        subprocess.run([*namespace, _MOUNT, folder], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("this system lets no process mount a tmpfs of its own")
    return [*namespace, f'{_MOUNT}; {_FILL if full else ":"}; exec "$@"', folder]
