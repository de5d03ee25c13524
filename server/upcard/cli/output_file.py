"""Writing a private file that is there whole or not at all."""

import os
import stat
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from upcard.cli.failure import Failure

STANDARD = Path("-")
DRAFT_PREFIX = ".upcard-draft-"
# Unflushed data delays the commits of a server on the same disk, by as long as it takes to write.
_FLUSH_BYTES = 4 << 20


@contextmanager
def output_file(path: Path) -> Iterator[Callable[[bytes], None]]:
    """Gives the function that writes. `-` is standard output."""
    try:
        with _opened(path) as file:
            yield _flushing(file)
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}.") from None


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    if path == STANDARD:
        with open(sys.stdout.fileno(), "wb", closefd=False) as file:
            yield file
    elif path.exists() and not path.is_file():
        with path.open("wb") as file:  # A pipe or a device must not be replaced.
            yield file
    else:
        path = path.resolve()
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=DRAFT_PREFIX) as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600)
            with draft.open("wb") as file:
                yield file
                _flush(file)
            draft.replace(path)


def _flushing(file: BinaryIO) -> Callable[[bytes], None]:
    is_on_disk, unflushed = stat.S_ISREG(os.fstat(file.fileno()).st_mode), 0

    def write(data: bytes) -> None:
        nonlocal unflushed
        unflushed += file.write(data)
        if is_on_disk and unflushed >= _FLUSH_BYTES:
            _flush(file)
            unflushed = 0

    return write


def _flush(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())
