"""A folder of dated backups, of which the newest few are kept."""

import re
import shutil
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from upcard.cli.backup_file import store_id_in
from upcard.cli.failure import Failure
from upcard.cli.output_file import DRAFT_PREFIX
from upcard.store.records import StoreError

_NAME = re.compile(r"upcard-\d{4}-\d\d-\d\dT\d{6}Z\.json")
_ABANDONED_SECONDS = 24 * 3600


def next_in(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise Failure(f"Cannot keep backups in {folder}: {cause}.") from None
    return dated(folder, "upcard", ".json")


def dated(folder: Path, prefix: str, suffix: str) -> Path:
    """A name that is not taken yet."""
    now = datetime.now(UTC)
    while (path := folder / f"{prefix}-{now:%Y-%m-%dT%H%M%S}Z{suffix}").exists():
        now += timedelta(seconds=1)
    return path


def prune(newest: Path, keep: int, store_id: str | None) -> int:
    """Delete this store's older backups, and say how many of other stores are left.

    `newest` stays even if its date is earlier, as do foreign files.
    """
    folder = newest.parent
    try:
        others = [
            path for path in folder.iterdir() if _NAME.fullmatch(path.name) and path != newest
        ]
        ours = [path for path in others if _is_of(store_id, path)]
        for path in sorted(ours, reverse=True)[keep - 1 :]:
            path.unlink()
        # An export that is killed leaves its draft.
        for draft in folder.glob(f"{DRAFT_PREFIX}*"):
            if draft.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                shutil.rmtree(draft)
    except OSError as error:
        raise Failure(f"Wrote {newest}, but cannot delete older ones: {error.strerror}.") from None
    return len(others) - len(ours)


def _is_of(store_id: str | None, path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return path.stat().st_size == 0 or store_id_in(file) == store_id
    except (Failure, StoreError):
        return False
