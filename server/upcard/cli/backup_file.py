"""A backup as a file: one JSON object, written and read one table or player at a time."""

import codecs
import json
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from itertools import chain
from typing import Annotated, Any, BinaryIO

import ijson
import msgspec

from upcard.cli.failure import Failure
from upcard.store.backup import Contents, Saved, SavedPlayer, SavedTable
from upcard.store.records import check_format

CHUNK_BYTES = 1 << 18
_VERSION = "upcard_backup"
_LISTS: dict[str, type[Saved]] = {"tables": SavedTable, "players": SavedPlayer}

# From ijson: a kind, such as `start_map` or `number`, and its value.
_Event = tuple[str, Any]


async def write_backup(contents: Contents, write: Callable[[bytes], object]) -> Counter[str]:
    """Writes ASCII, which no shell's redirection spoils. Returns the size of each list."""
    counts: Counter[str] = Counter()
    lists: dict[str, AsyncIterator[Saved]] = {
        "tables": contents.tables,
        "players": contents.players,
    }
    write(f'{{"{_VERSION}":{contents.format}'.encode())
    for name, items in lists.items():
        write(f',\n"{name}":['.encode())
        async for item in items:
            write(b",\n" if counts[name] else b"\n")
            plain = msgspec.to_builtins(item, order="deterministic")
            write(json.dumps(plain, separators=(",", ":")).encode())
            del plain
            counts[name] += 1
        write(b"\n]")
    write(b"}\n")
    return counts


class BackupReader:
    """Yields the items as it reads them. The file is known to be whole only after the last."""

    def __init__(self, file: BinaryIO, name: str) -> None:
        self.counts: Counter[str] = Counter()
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
            raise Failure(f"{self._name} is not text in UTF-8 or UTF-16.") from None
        except ijson.JSONError as error:
            # The parser's further lines quote the file, which holds secrets.
            cause = "it ends too soon" if self._is_at_end else str(error).partition("\n")[0]
            near = f", in or after {self._item_in_words}" if self._item_in_words else ""
            raise Failure(f"{self._name} is not whole JSON: {cause.rstrip('.')}{near}.") from None

    def damaged(self, cause: object) -> Failure:
        return Failure(f"{self._name} is damaged, and nothing was imported: {cause}.")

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
            elif field == _VERSION:
                self._check_version(_value(next(events), events))
            else:
                _value(next(events), events)
        if _VERSION not in self._seen:
            raise self._not_a_backup()
        if missing := _LISTS.keys() - self._seen:
            raise self.damaged(f"it has no list of {min(missing)}")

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
            try:
                yield msgspec.convert(_value(first, events), _LISTS[field])
            except msgspec.ValidationError as error:
                raise self._wrong(f"{self._item_in_words}: {error}") from None

    def _wrong(self, cause: str) -> Failure:
        return self.damaged(cause) if _VERSION in self._seen else self._not_a_backup()

    def _not_a_backup(self) -> Failure:
        return Failure(f"{self._name} is not an Upcard backup.")


def _value(first: _Event, events: Iterator[_Event]) -> object:
    """The JSON value that starts with this event."""
    builder = ijson.ObjectBuilder()
    builder.event(*first)
    while builder.containers:
        builder.event(*next(events))
    return builder.value
