"""`upcard export` and `upcard import`."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from upcard.cli.failure import Failure
from upcard.cli.store_options import DataDirOption, RedisOption

if TYPE_CHECKING:
    from upcard.store.backup import Backup

_MOST_MEGABYTES = 1024
_STANDARD = Path("-")


def export(
    file: Annotated[Path, Argument(help="Where to write it. - is standard output.")] = _STANDARD,
    redis: RedisOption = None,
    data_dir: DataDirOption = None,
    force: Annotated[bool, Option("--force", help="Overwrite the file.")] = False,
) -> None:
    """Write a backup of everything. The server may keep running."""
    import asyncio

    import msgspec

    from upcard.cli.stores import Purpose, open_store

    async def dump() -> Backup:
        async with open_store(redis, data_dir, Purpose.EXPORT) as (store, _):
            return await store.dump()

    if file != _STANDARD and file.is_file() and not force:
        raise Failure(f"{file} exists. To overwrite it, add --force.")
    backup = asyncio.run(dump())
    # ASCII, so that no shell's redirection can spoil it.
    _write(file, _ascii(msgspec.json.encode(backup, order="deterministic").decode()) + b"\n")
    print(f"Exported {_contents(backup)}.", file=sys.stderr)


def import_(
    file: Annotated[Path, Argument(help="A backup. - is standard input.")] = _STANDARD,
    redis: RedisOption = None,
    data_dir: DataDirOption = None,
    replace: Annotated[bool, Option("--replace", help="Throw away what the store holds.")] = False,
) -> None:
    """Fill a store from a backup. Stop its servers first."""
    import asyncio

    from upcard.cli.json_file import read_json
    from upcard.cli.stores import Purpose, open_store

    async def load(backup: Backup) -> None:
        async with open_store(redis, data_dir, Purpose.IMPORT) as (store, place):
            await store.load(backup, replace)
            print(f"Imported {_contents(backup)} into {place}.")

    asyncio.run(load(read_backup(read_json(file, _MOST_MEGABYTES), str(file))))


def read_backup(document: object, name: str) -> Backup:
    import msgspec

    from upcard.store.backup import Backup
    from upcard.store.records import StoreError, check_format

    if not isinstance(document, dict) or "upcard_backup" not in document:
        raise Failure(f"{name} is not an Upcard backup.")
    try:
        if isinstance(version := document["upcard_backup"], int):
            check_format(version, name)
        return msgspec.convert(document, Backup)
    except StoreError as error:
        raise Failure(str(error)) from None
    except msgspec.ValidationError as error:
        raise Failure(f"{name} is damaged, and nothing was imported: {error}.") from None


def _ascii(json_text: str) -> bytes:
    import json
    import re

    return re.sub(r"[^\x00-\x7f]+", lambda run: json.dumps(run[0])[1:-1], json_text).encode()


def _write(file: Path, data: bytes) -> None:
    try:
        if file == _STANDARD:
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
        elif file.exists() and not file.is_file():
            file.write_bytes(data)  # A pipe or a device must not be replaced.
        else:
            _write_whole_or_not_at_all(file.resolve(), data)
    except OSError as error:
        raise Failure(f"Cannot write {file}: {error.strerror}.") from None


def _write_whole_or_not_at_all(file: Path, data: bytes) -> None:
    import tempfile

    # For its owner alone: it holds live shoes and private links.
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "backup")
        draft.touch(0o600)
        with draft.open("wb") as written:
            written.write(data)
            written.flush()
            os.fsync(written.fileno())
        draft.replace(file)


def _contents(backup: Backup) -> str:
    counts = {"player": len(backup.players), "table": len(backup.tables)}
    return " and ".join(f"{n} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items())
