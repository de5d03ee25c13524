"""A folder of dated backups, of which the newest few are kept."""

import re
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path

from upcard.cli.failure import Failure
from upcard.cli.output_file import DRAFT_PREFIX

_NAME = re.compile(r"upcard-\d{4}-\d\d-\d\dT\d{6}Z\.json")
_ABANDONED_SECONDS = 24 * 3600


def next_in(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise Failure(f"Cannot keep backups in {folder}: {cause}.") from None
    return folder / f"upcard-{datetime.now(UTC):%Y-%m-%dT%H%M%S}Z.json"


def prune(newest: Path, keep: int) -> None:
    """Delete older backups. `newest` stays even if its date is earlier, as do foreign files."""
    folder = newest.parent
    try:
        others = [
            path for path in folder.iterdir() if _NAME.fullmatch(path.name) and path != newest
        ]
        for path in sorted(others, reverse=True)[keep - 1 :]:
            path.unlink()
        # An export that is killed leaves its draft.
        for draft in folder.glob(f"{DRAFT_PREFIX}*"):
            if draft.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                shutil.rmtree(draft)
    except OSError as error:
        raise Failure(f"Wrote {newest}, but cannot delete older ones: {error.strerror}.") from None
