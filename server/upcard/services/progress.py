"""A learner's progress. The page merges records, and the server holds them to a shape and a size.

client/learn/progress/record.js keeps to the same bounds.
"""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from upcard.protocol.refusals import Code, Refusal
from upcard.words import say

VERSION = 1
# More than a page's record takes when it is at every bound.
PROGRESS_BYTES = 512 * 1024

T = TypeVar("T")

# Python's `$` alone would allow a line break at the end.
Name = Annotated[str, Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9_ .,:;/+=<>|@-]{0,31}$(?!\n)")]
Date = Annotated[str, Meta(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$(?!\n)")]
Device = Annotated[str, Meta(pattern=r"^[a-z0-9]{1,6}$(?!\n)")]
# Seconds since 1970 by the device's clock, or one more than the stamp before if that is later. So
# what was done last comes last, whatever a clock says.
Stamp = Annotated[int, Meta(ge=0, lt=10**10)]
Figure = Annotated[float, Meta(ge=-1e6, le=1e6)]
Seconds = Annotated[float, Meta(ge=0, le=99_999)]
Questions = Annotated[int, Meta(ge=0, le=99_999)]
# When, whether it was right, and by how much the stamp is later than the clock was.
StoredAnswer = tuple[Stamp, Literal[0, 1], Stamp]


class StoredDay(Struct, forbid_unknown_fields=True):
    # Each counts for itself, so that two can be added up.
    devices: Annotated[dict[Device, tuple[Seconds, Questions]], Meta(max_length=6)]
    figures: dict[Literal["cost", "pace"], tuple[Stamp, Figure]]


Answers = Annotated[list[StoredAnswer], Meta(min_length=1, max_length=8)]
# The value is JSON text.
Choice = tuple[Stamp, Annotated[str, Meta(max_length=1000)]]


class ProgressRecord(Struct, forbid_unknown_fields=True):
    version: Literal[1]
    answers: Annotated[dict[Name, Answers], Meta(max_length=1000)]
    days: Annotated[dict[Date, StoredDay], Meta(max_length=400)]
    bests: Annotated[dict[Name, Figure], Meta(max_length=16)]
    choices: Annotated[dict[Name, Choice], Meta(max_length=16)]
    lessons: Annotated[list[Name], Meta(max_length=100)]


class Progress(Struct):
    """`revision` is null for someone who may store none: a stranger, or a club's guest."""

    player: str | None
    revision: str | None
    record: ProgressRecord | None


class ProgressRequest(Struct):
    revision: str
    record: ProgressRecord


class ProgressSaved(Struct):
    revision: str


class _Versioned(Struct):
    version: int


_UNREADABLE = msgspec.DecodeError, UnicodeDecodeError, RecursionError
# The decoder's message may quote a field's name, of any length.
_LONGEST_CAUSE = 200


def read_request(body: bytes) -> tuple[str, bytes]:
    """Its revision, and its record as it is stored: decoded, that takes many times the memory."""
    try:
        wanted = msgspec.json.decode(body.removeprefix(b"\xef\xbb\xbf"), type=ProgressRequest)
    except msgspec.ValidationError as error:
        cause = str(error)[:_LONGEST_CAUSE]
        raise Refusal(Code.BAD_PROGRESS, say("progress-damaged", cause=cause)) from None
    except _UNREADABLE:
        raise Refusal(Code.BAD_JSON, say("not-json")) from None
    return wanted.revision, msgspec.json.encode(wanted.record)


def read_stored(stored: bytes) -> ProgressRecord | None:
    """None also for a damaged one, so that a device's copy can take its place."""
    return _decoded(stored, ProgressRecord)


def check_version(stored: bytes) -> None:
    """What a newer Upcard wrote is neither read nor replaced."""
    if (found := _decoded(stored, _Versioned)) and found.version > VERSION:
        raise Refusal(Code.BAD_PROGRESS, say("progress-too-new"))


def _decoded(stored: bytes, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(stored, type=shape)
    except _UNREADABLE:
        return None
