"""A backup as a file: one JSON object, written and read one table or player at a time."""

import json
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from typing import Annotated, BinaryIO

import msgspec

from upcard.cli.failure import Failure
from upcard.cli.json_stream import JsonStream
from upcard.store.backup import Contents, Saved, SavedPlayer, SavedTable
from upcard.store.records import check_format

_VERSION = "upcard_backup"
_LISTS: dict[str, type[Saved]] = {"tables": SavedTable, "players": SavedPlayer}


async def write_backup(contents: Contents, write: Callable[[bytes], object]) -> Counter[str]:
    """Gives the number of items in each list. It is ASCII, which no shell's redirection spoils."""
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
    """Gives the items as they come. Only one that reaches its end has found the file whole."""

    def __init__(self, file: BinaryIO, name: str) -> None:
        self.counts: Counter[str] = Counter()
        self._file = file
        self._name = name
        self._seen: set[str] = set()

    def __iter__(self) -> Iterator[Saved]:
        stream = JsonStream(self._file, self._name)
        if stream.peek() not in ("{", ""):
            raise self._not_a_backup()
        for field in stream.fields():
            if field in self._seen:
                raise self.damaged(f"{field} is there twice")
            self._seen.add(field)
            if field == _VERSION:
                self._check_version(stream.value())
            elif field in _LISTS:
                yield from self._items(stream, field)
            else:
                stream.value()
        stream.end()
        if _VERSION not in self._seen:
            raise self._not_a_backup()
        if missing := _LISTS.keys() - self._seen:
            raise self.damaged(f"it has no list of {min(missing)}")

    def damaged(self, cause: object) -> Failure:
        return Failure(f"{self._name} is damaged, and nothing was imported: {cause}.")

    def _check_version(self, text: str) -> None:
        try:
            version = msgspec.json.decode(text, type=Annotated[int, msgspec.Meta(ge=1)])
        except msgspec.DecodeError as error:
            raise self.damaged(f"{_VERSION}: {error}") from None
        check_format(version, self._name)

    def _items(self, stream: JsonStream, field: str) -> Iterator[Saved]:
        if stream.peek() not in ("[", ""):
            raise self._wrong(f"{field} is not a list")
        for _ in stream.elements():
            self.counts[field] += 1
            try:
                yield msgspec.json.decode(stream.value(), type=_LISTS[field])
            except (msgspec.DecodeError, RecursionError) as error:
                raise self._wrong(f"item {self.counts[field]} of {field}: {error}") from None

    def _wrong(self, cause: str) -> Failure:
        return self.damaged(cause) if _VERSION in self._seen else self._not_a_backup()

    def _not_a_backup(self) -> Failure:
        return Failure(f"{self._name} is not an Upcard backup.")
