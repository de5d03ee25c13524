"""Reading a JSON file as people save it."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path

import msgspec

from upcard.cli.failure import Failure


def read_json(path: Path, most_megabytes: int) -> object:
    """`-` is standard input. Any UTF will do, with a byte-order mark or without."""
    most = most_megabytes << 20
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > most:
        raise Failure(f"{path} is larger than {most_megabytes} MB.")
    try:
        return msgspec.json.decode(data.decode(json.detect_encoding(data)))
    except UnicodeError:
        raise Failure(f"{path} is not text in UTF-8 or UTF-16.") from None
    except msgspec.DecodeError as error:
        raise Failure(f"{path} is not whole JSON: {error}.") from None
    except RecursionError:
        raise Failure(f"{path} is nested too deeply.") from None
