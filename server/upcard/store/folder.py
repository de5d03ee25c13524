"""The data folder, which holds live shoes and keys, and so is for its owner alone."""

import os
import sys
import tempfile
from pathlib import Path

from upcard.store.records import StoreError, StoreUnavailable

Identity = tuple[int, int]


def prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise cannot_write(folder, error) from None


def fsync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def identity(path: Path) -> Identity | None:
    """Which file has this name now. Writes to an open file succeed even after its deletion."""
    try:
        found = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return found.st_dev, found.st_ino


def cannot_write(folder: Path, error: OSError) -> StoreError:
    cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
    return StoreError(
        f"Cannot write to the data folder {folder} ({cause}). Choose another with --data-dir."
    )


def folder_in_use(folder: Path) -> StoreError:
    return StoreError(
        f"Another Upcard server is using {folder}. Stop it, or choose another --data-dir."
    )


def folder_gone(folder: Path) -> StoreUnavailable:
    return StoreUnavailable(
        f"The data in {folder} was deleted or moved. Do not stop the server: put the "
        "folder back, or make an empty one there, and the server writes its data into it."
    )


def no_data(folder: Path) -> StoreError:
    return StoreError(f"There is no Upcard data in {folder}. Name it with --data-dir.")
