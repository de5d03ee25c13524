"""What an import makes of a backup's tables: each is decoded whole, and gets a new seed."""

import time
from collections.abc import Iterator
from random import SystemRandom

import msgspec
from msgspec.structs import replace

from upcard.cli.backup_file import BackupReader
from upcard.cli.replaced import Recency
from upcard.node.stored_history import kind_of
from upcard.protocol.refusals import Refusal
from upcard.store.backup import Saved, SavedTable
from upcard.table.model.saved import decode, save
from upcard.table.play.shoes import after_a_restore


def restored(reader: BackupReader, recency: Recency) -> Iterator[Saved]:
    for item in reader:
        recency.add(item)
        yield _restored_table(item, reader) if isinstance(item, SavedTable) else item


def _restored_table(saved: SavedTable, reader: BackupReader) -> SavedTable:
    if not all(_decodes(name, data) for name, data in saved.records.items()):
        reader.note_damage(f"the history of the table {saved.id} cannot be read")
    try:
        table, seq = decode(saved.state)
    except Refusal:
        reader.note_damage(f"the table {saved.id} cannot be read")
        return saved
    if table.closed:
        return saved
    return replace(saved, state=save(after_a_restore(table, time.time(), SystemRandom()), seq))


def _decodes(name: str, record: bytes) -> bool:
    try:
        msgspec.json.decode(record, type=kind_of(name))
    except (ValueError, LookupError, RecursionError):
        return False
    return True
