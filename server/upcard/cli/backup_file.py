"""A backup as a file: one JSON object, written and read one table or player at a time.

Its checksum is of the values and not the bytes, so it survives an editor that changes line ends,
indents, the order of fields or the encoding.
"""

import codecs
import json
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from hashlib import sha256
from itertools import chain
from typing import Annotated, Any, BinaryIO

import ijson
import msgspec

from upcard.cli.failure import Failure
from upcard.store.backup import Contents, Saved, SavedPlayer, SavedTable
from upcard.store.records import check_format

CHUNK_BYTES = 1 << 18
_VERSION, _STORE, _CHECKSUM = "upcard_backup", "store", "checksum"
_FIRST_WITH_CHECKSUM = 6
_LISTS: dict[str, type[Saved]] = {"tables": SavedTable, "players": SavedPlayer}

# From ijson: a kind, such as `start_map` or `number`, and its value.
_Event = tuple[str, Any]


_canonical = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode


class _Checksum:
    def __init__(self) -> None:
        self._lists = {name: sha256() for name in _LISTS}

    def add(self, list_name: str, item: object) -> bytes:
        """Gives the item as it is written."""
        text = _canonical(item).encode()
        self._lists[list_name].update(text)
        return text

    def with_head(self, version: object, store_id: object) -> str:
        parts = [version, store_id, *(one.hexdigest() for one in self._lists.values())]
        return sha256(_canonical(parts).encode()).hexdigest()


async def write_backup(contents: Contents, write: Callable[[bytes], object]) -> Counter[str]:
    """Writes ASCII, which no shell's redirection spoils. Returns the size of each list."""
    counts: Counter[str] = Counter()
    lists: dict[str, AsyncIterator[Saved]] = {
        "tables": contents.tables,
        "players": contents.players,
    }
    checksum = _Checksum()
    write(f'{{"{_VERSION}":{contents.format},"{_STORE}":{_canonical(contents.store_id)}'.encode())
    for name, items in lists.items():
        write(f',\n"{name}":['.encode())
        async for item in items:
            write(b",\n" if counts[name] else b"\n")
            write(checksum.add(name, _plain(item, contents.format)))
            counts[name] += 1
        write(b"\n]")
    whole = checksum.with_head(contents.format, contents.store_id)
    write(f',\n"{_CHECKSUM}":"{whole}"}}\n'.encode())
    return counts


def _plain(item: Saved, format: int) -> object:
    plain = msgspec.to_builtins(item)
    # Such a backup is the way back to an older Upcard, which would soon delete the table otherwise.
    if format < _FIRST_WITH_CHECKSUM and isinstance(item, SavedTable):
        plain["listed"]["grace"] = 1e9
    return plain


class BackupReader:
    """Yields the items as it reads them. The file is known to be whole only after the last."""

    def __init__(self, file: BinaryIO, name: str, accept_damage: bool = False) -> None:
        self.counts: Counter[str] = Counter()
        # The fields so far that are no lists.
        self.head: dict[str, object] = {}
        self.accepted_damage: list[str] = []
        self._accept_damage = accept_damage
        self._checksum = _Checksum()
        self._file = file
        self._name = name
        self._seen: set[str] = set()
        self._is_at_end = False
        self._item_in_words = ""

    def __iter__(self) -> Iterator[Saved]:
        try:
            yield from self._read(ijson.basic_parse(ijson.from_iter(self._utf8()), use_float=True))
        except OSError as error:
            raise Failure(f"Cannot read {self._name}: {error.strerror}.") from None
        except UnicodeError:
            raise self._wrong("it is not all text") from None
        except ijson.JSONError as error:
            if not (self._seen or self._is_at_end):
                raise self._not_a_backup() from None
            # The parser's further lines quote the file, which holds secrets.
            cause = "it ends too soon" if self._is_at_end else str(error).partition("\n")[0]
            near = f", in or after {self._item_in_words}" if self._item_in_words else ""
            raise Failure(f"{self._name} is not whole JSON: {cause.rstrip('.')}{near}.") from None

    def damaged(self, cause: object) -> Failure:
        return Failure(f"{self._name} is damaged, and nothing was imported: {cause}.")

    def note_damage(self, cause: str) -> None:
        """Of a kind that leaves the rest of the file usable."""
        if not self._accept_damage:
            raise self.damaged(f"{cause}. If you have no better backup, add --accept-damage")
        self.accepted_damage.append(cause)

    def _utf8(self) -> Iterator[bytes]:
        """The file in chunks, in the only encoding that ijson reads."""
        chunks = iter(partial(self._file.read, CHUNK_BYTES), b"")
        first = next(chunks, b"")
        for text in codecs.iterdecode(chain([first], chunks), json.detect_encoding(first)):
            yield text.encode()
        self._is_at_end = True

    def _read(self, events: Iterator[_Event]) -> Iterator[Saved]:
        if next(events)[0] != "start_map":
            raise self._not_a_backup()
        for kind, field in events:
            if kind == "end_map":
                continue  # The parser goes on to check that nothing follows.
            if field in self._seen:
                raise self.damaged(f"{field} is there twice")
            self._seen.add(field)
            if field in _LISTS:
                yield from self._items(events, field)
            else:
                self.head[field] = _value(next(events), events)
                if field == _VERSION:
                    self._check_version(self.head[field])
        self._check_whole()

    def _check_whole(self) -> None:
        if _VERSION not in self._seen:
            raise self._not_a_backup()
        if missing := _LISTS.keys() - self._seen:
            raise self.damaged(f"it has no list of {min(missing)}")
        version, found = self.head[_VERSION], self.head.get(_CHECKSUM)
        predates_them = found is None and version in range(_FIRST_WITH_CHECKSUM)
        if not predates_them and found != self._checksum.with_head(version, self.head.get(_STORE)):
            self.note_damage("its checksum does not match")

    def _check_version(self, value: object) -> None:
        try:
            version = msgspec.convert(value, Annotated[int, msgspec.Meta(ge=1)])
        except msgspec.ValidationError as error:
            raise self.damaged(f"{_VERSION}: {error}") from None
        check_format(version, self._name)

    def _items(self, events: Iterator[_Event], field: str) -> Iterator[Saved]:
        if next(events)[0] != "start_array":
            raise self._wrong(f"{field} is not a list")
        while (first := next(events))[0] != "end_array":
            self.counts[field] += 1
            self._item_in_words = f"item {self.counts[field]} of {field}"
            yield self._item(field, _value(first, events))

    def _item(self, field: str, plain: object) -> Saved:
        try:
            item = msgspec.convert(plain, _LISTS[field])
            self._checksum.add(field, plain)
        except (msgspec.ValidationError, RecursionError) as error:
            raise self._wrong(f"{self._item_in_words}: {error}") from None
        return item

    def _wrong(self, cause: str) -> Failure:
        return self.damaged(cause) if _VERSION in self._seen else self._not_a_backup()

    def _not_a_backup(self) -> Failure:
        return Failure(
            f"{self._name} is not an Upcard backup. Expected the JSON text that `upcard export` "
            "writes, and not a compressed file, a database or a table's history."
        )


def store_id_in(file: BinaryIO) -> object:
    """Reads only as far as the first item."""
    reader = BackupReader(file, "")
    next(iter(reader), None)
    return reader.head.get(_STORE)


def _value(first: _Event, events: Iterator[_Event]) -> object:
    """The JSON value that starts with this event."""
    builder = ijson.ObjectBuilder()
    builder.event(*first)
    while builder.containers:
        builder.event(*next(events))
    return builder.value
