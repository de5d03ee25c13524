from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit

from upcard.cli.failure import Failure, printable

if TYPE_CHECKING:
    from upcard.remote.links import Link
    from upcard.table.audit.verification import Findings

_MOST_MEGABYTES = 64
_EXPECTED = (
    "a link to the table, or its history as Download JSON gives it, "
    "and not as CSV, a compressed file, a database or a backup"
)


def verify(
    source: Annotated[
        str, Argument(metavar="FILE", help="A downloaded history, or a link to the table.")
    ],
) -> None:
    """Check that a table's cards were not arranged, and that its rounds were played right."""
    import msgspec

    from upcard.protocol.history import History
    from upcard.table.audit import verification

    found = _read(source)
    if not (isinstance(found, dict) and "upcard_history" in found):
        raise Failure(f"That is not a table's history. Expected {_EXPECTED}.")
    try:
        history = msgspec.convert(found, History)
    except msgspec.ValidationError as error:
        raise Failure(f"That is not a history which this Upcard can read: {error}.") from None
    try:
        print(_in_words(verification.verify(history)))
    except verification.Mismatch as mismatch:
        print(f"Does not match. {printable(str(mismatch))[:300]}")
        raise Exit(1) from None


def _read(source: str) -> object:
    from upcard.cli.json_file import read_json
    from upcard.remote import BadLink
    from upcard.remote.links import read_link

    # A link may lack its scheme, so a path such as old/t/history.json reads as one too.
    if not os.path.lexists(source):
        try:
            return _download(read_link(source))
        except BadLink as error:
            if "://" in source:
                raise Failure(str(error)) from None
    return read_json(Path(source), _MOST_MEGABYTES, _EXPECTED)


def _download(link: Link) -> object:
    import asyncio

    from upcard.protocol.history import KEPT_ROUNDS
    from upcard.remote import RemoteError
    from upcard.remote.requests import request

    path = f"/api/tables/{link.key}/history?limit={KEPT_ROUNDS}"
    try:
        return asyncio.run(request(link.root, path, None, None, object, _MOST_MEGABYTES << 20))
    except RemoteError as error:
        raise Failure(str(error)) from None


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
