"""Reading a JSON file as people save it."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path

import msgspec

from upcard.cli.failure import Failure


def read_json(path: Path, most_megabytes: int, expected: str) -> object:
    """`-` is standard input. Any UTF will do, with a byte-order mark or without."""
    most = most_megabytes << 20
    is_piped = str(path) == "-"
    name = "Standard input" if is_piped else path
    try:
        with nullcontext(sys.stdin.buffer) if is_piped else path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise Failure(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > most:
        raise Failure(f"{name} is larger than {most_megabytes} MB.")
    try:
        return msgspec.json.decode(data.decode(json.detect_encoding(data)))
    except UnicodeError:
        raise Failure(f"{name} is not text. Expected {expected}.") from None
    except msgspec.DecodeError:
        raise Failure(f"{name} is not whole JSON. Expected {expected}.") from None
    except RecursionError:
        raise Failure(f"{name} is nested too deeply.") from None
