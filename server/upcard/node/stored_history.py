"""A table's finished rounds and retired shoes, as named records beside its state."""

from collections.abc import Iterable

from msgspec.json import encode

from upcard.protocol.history import KEPT_ROUNDS, RoundRecord, ShoeRecord

_PREFIXES = {RoundRecord: "round", ShoeRecord: "shoe"}


def record_name(kind: type[RoundRecord | ShoeRecord], number: int) -> str:
    return f"{_PREFIXES[kind]}-{number}"


def as_records(finished: Iterable[RoundRecord | ShoeRecord]) -> dict[str, bytes]:
    """Each new record deletes an old one. Shoes are fewer, so each outlasts its rounds."""
    records = {}
    for record in finished:
        records[record_name(type(record), record.number)] = encode(record)
        if record.number > KEPT_ROUNDS:
            records[record_name(type(record), record.number - KEPT_ROUNDS)] = b""
    return records
