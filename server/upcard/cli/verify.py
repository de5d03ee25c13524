from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit

from upcard.cli.failure import Failure, printable

if TYPE_CHECKING:
    from upcard.table.verification import Findings

_MOST_MEGABYTES = 64
_DOWNLOAD_SECONDS = 30


def verify(
    source: Annotated[
        str, Argument(metavar="FILE", help="A downloaded history, or a link to the table.")
    ],
) -> None:
    """Check that a table's cards were not arranged, and that its rounds were played right."""
    import msgspec

    from upcard.cli.json_file import read_json
    from upcard.protocol.history import History
    from upcard.table import verification

    link = re.search(r"(https?://\S+?)/(?:t|api/tables)/([\w-]+)", source)
    document = _download(*link.groups()) if link else read_json(Path(source), _MOST_MEGABYTES)
    try:
        history = msgspec.convert(document, History)
    except msgspec.ValidationError as error:
        raise Failure(f"That is not a history which this Upcard can read: {error}.") from None
    try:
        print(_in_words(verification.verify(history)))
    except verification.Mismatch as mismatch:
        print(f"Does not match. {printable(str(mismatch))[:300]}")
        raise Exit(1) from None


def _download(site: str, key: str) -> object:
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import urlopen

    from upcard.cli.json_file import decode_json
    from upcard.protocol.history import KEPT_ROUNDS

    url = f"{site}/api/tables/{key}/history?limit={KEPT_ROUNDS}"
    try:
        with urlopen(url, timeout=_DOWNLOAD_SECONDS) as response:
            return decode_json(response.read(_MOST_MEGABYTES << 20), "The server's answer")
    except HTTPError as error:
        why = "that link leads to no table" if error.code == 404 else f"it answered {error.code}"
        raise Failure(f"Cannot get the history from {site}: {why}.") from None
    except (OSError, HTTPException, ValueError) as error:
        raise Failure(f"Cannot reach {site}: {getattr(error, 'reason', error)}.") from None


def _in_words(findings: Findings) -> str:
    lines = [
        f"Rounds verified: {findings.verified}",
        f"Rounds waiting for their shoe to be revealed: {findings.waiting}",
    ]
    if findings.unopened_pledges:
        lines.append(f"Contributions pledged but never opened: {findings.unopened_pledges}")
    lines += (
        f"Shoe {shoe.number} was retired before its cut card. The server's reason: {shoe.retired}."
        for shoe in findings.retired_early
    )
    return "\n".join(lines)
