"""The data folder, which holds live shoes and keys, and so is for its owner alone."""

import tempfile
from pathlib import Path

from upcard.store.records import StoreError


def prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise StoreError(
            f"Cannot write to the data folder {folder} ({cause}). Choose another with --data-dir."
        ) from None


def folder_in_use(folder: Path) -> StoreError:
    return StoreError(
        f"Another Upcard server is using {folder}. Stop it, or choose another --data-dir."
    )
