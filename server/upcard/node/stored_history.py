"""A table's finished rounds, retired shoes and past evenings, as named records beside its state."""

from collections.abc import Iterable

from msgspec.json import encode

from upcard.protocol.history import KEPT_EVENINGS, KEPT_ROUNDS, RoundRecord, ShoeRecord
from upcard.table.model.evening import EveningRecord

Finished = RoundRecord | ShoeRecord | EveningRecord

_PREFIXES: dict[type[Finished], str] = {
    RoundRecord: "round",
    ShoeRecord: "shoe",
    EveningRecord: "evening",
}
_KINDS = {prefix: kind for kind, prefix in _PREFIXES.items()}
# Shoes are fewer than rounds, so each outlasts its rounds.
_KEPT = {RoundRecord: KEPT_ROUNDS, ShoeRecord: KEPT_ROUNDS, EveningRecord: KEPT_EVENINGS}


def record_name(kind: type[Finished], number: int) -> str:
    return f"{_PREFIXES[kind]}-{number}"


def kind_of(name: str) -> type[Finished]:
    return _KINDS[name.partition("-")[0]]


def as_records(finished: Iterable[Finished]) -> dict[str, bytes]:
    """Each new record deletes an old one."""
    records = {}
    for record in finished:
        kind = type(record)
        records[record_name(kind, record.number)] = encode(record)
        if record.number > _KEPT[kind]:
            records[record_name(kind, record.number - _KEPT[kind])] = b""
    return records
