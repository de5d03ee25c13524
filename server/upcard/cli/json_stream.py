"""Walking through a JSON file that is too large for memory, one value at a time."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import BinaryIO

from upcard.cli.failure import Failure

CHUNK_BYTES = 1 << 20
# A value that ends or fails this near the end of what has been read may only be cut there.
_LONGEST_TOKEN = 32
# DOS tools end a file with Ctrl-Z.
_SPACE = re.compile(r"[ \t\r\n\x1a]*")
# It only finds where a value ends, so it need keep no object and convert no number.
_scan = json.JSONDecoder(object_pairs_hook=len, parse_int=len).raw_decode


class JsonStream:
    """Any UTF will do, with a byte-order mark or without."""

    def __init__(self, file: BinaryIO, name: str) -> None:
        self._file = file
        self._name = name
        self._decoder: codecs.IncrementalDecoder | None = None
        self._text = ""
        self._at = 0
        self._lines_dropped = 0

    def peek(self) -> str:
        """The next character that is no space. Empty at the end of the file."""
        while True:
            space = _SPACE.match(self._text, self._at)
            assert space is not None
            self._at = space.end()
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def value(self) -> str:
        """The text of the next value."""
        self.peek()
        while True:
            try:
                _, end = _scan(self._text, self._at)
            except json.JSONDecodeError as error:
                may_be_cut = error.msg.startswith("Unterminated") or self._is_near_end(error.pos)
                if not (may_be_cut and self._read_more()):
                    raise self._not_json(error.msg.removesuffix(" at"), error.pos) from None
            except RecursionError:
                raise Failure(f"{self._name} is nested too deeply.") from None
            else:
                if not (self._is_near_end(end) and self._read_more()):
                    start, self._at = self._at, end
                    return self._text[start:end]

    def fields(self) -> Iterator[str]:
        """The names in the object that comes next. The caller takes the value of each."""
        for _ in self._parts("{", "}"):
            if self.peek() != '"':
                raise self._not_json("Expecting a name", self._at)
            name = json.loads(self.value())
            self._take(":")
            yield name

    def elements(self) -> Iterator[None]:
        """Stops before each element of the list that comes next, for the caller to take it."""
        return self._parts("[", "]")

    def end(self) -> None:
        if self.peek():
            raise self._not_json("Extra data", self._at)

    def _parts(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() != closing:
                self._take(",")
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._not_json(f"Expecting '{mark}'", self._at)
        self._at += 1

    def _is_near_end(self, position: int) -> bool:
        return position >= len(self._text) - _LONGEST_TOKEN

    def _read_more(self) -> bool:
        """In steps that grow with the value, which is scanned again from its start after each."""
        try:
            data = self._file.read(max(CHUNK_BYTES, (len(self._text) - self._at) // 2))
            self._decoder = (
                self._decoder or codecs.getincrementaldecoder(json.detect_encoding(data))()
            )
            more = self._decoder.decode(data, final=not data)
        except OSError as error:
            raise Failure(f"Cannot read {self._name}: {error.strerror}.") from None
        except UnicodeError:
            raise Failure(f"{self._name} is not text in UTF-8 or UTF-16.") from None
        if data:
            self._lines_dropped += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(data)

    def _not_json(self, cause: str, position: int) -> Failure:
        if cause.startswith("Unterminated") or position >= len(self._text):
            return Failure(f"{self._name} is not whole JSON: it ends too soon.")
        line = self._lines_dropped + self._text.count("\n", 0, position) + 1
        return Failure(f"{self._name} is not whole JSON: {cause}, in line {line}.")
