"""`upcard export` and `upcard import`."""

import signal
import sys
from collections import Counter
from collections.abc import Coroutine
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Annotated, BinaryIO, TypeVar

from typer import Argument, Option

from upcard.cli.failure import Failure
from upcard.cli.store_options import DataDirOption, RedisOption

T = TypeVar("T")

_STANDARD = Path("-")


def export(
    file: Annotated[Path, Argument(help="Where to write it. - is standard output.")] = _STANDARD,
    redis: RedisOption = None,
    data_dir: DataDirOption = None,
    force: Annotated[bool, Option("--force", help="Overwrite the file.")] = False,
    keep: Annotated[
        int | None,
        Option(min=1, help="FILE is a folder: add a dated backup, and keep this many of them."),
    ] = None,
) -> None:
    """Write a backup of everything. The server may keep running."""
    from upcard.cli import backup_series
    from upcard.cli.backup_file import write_backup
    from upcard.cli.output_file import output_file
    from upcard.cli.stores import read_store

    async def write_out() -> tuple[Counter[str], str | None]:
        async with read_store(redis, data_dir) as contents:
            with output_file(file) as write:
                return await write_backup(contents, write), contents.store_id

    if keep:
        if file == _STANDARD:
            raise Failure("--keep needs a folder to keep the backups in.")
        file = backup_series.next_in(file)
    elif file != _STANDARD and file.is_file() and not force:
        raise Failure(f"{file} exists. To overwrite it, add --force.")
    counts, store_id = _run(write_out())
    print(f"Exported {_in_words(counts)}.", file=sys.stderr)
    if keep and not counts:
        print("The store is empty, so no older backup was deleted.", file=sys.stderr)
    elif keep and (others := backup_series.prune(file, keep, store_id)):
        print(
            f"Kept the backups ({others}) from before the store was emptied or replaced. "
            "Restore one if that was an accident, or else delete them yourself.",
            file=sys.stderr,
        )


def import_(
    file: Annotated[Path, Argument(help="A backup. - is standard input.")] = _STANDARD,
    redis: RedisOption = None,
    data_dir: DataDirOption = None,
    replace: Annotated[
        bool, Option("--replace", help="Set aside what the store holds, in the data folder.")
    ] = False,
    accept_damage: Annotated[
        bool, Option("--accept-damage", help="Despite a wrong checksum or a damaged table.")
    ] = False,
) -> None:
    """Fill a store from a backup. Stop its servers first."""
    from upcard.cli.backup_file import BackupReader
    from upcard.cli.replaced import Recency
    from upcard.cli.restoring import restored
    from upcard.cli.stores import fill_store
    from upcard.store.backup import Repeated

    name, recency = "Standard input" if file == _STANDARD else str(file), Recency()
    with _opened(file) as opened:
        reader = BackupReader(opened, name, accept_damage)
        try:
            place, replaced = _run(fill_store(redis, data_dir, restored(reader, recency), replace))
        except Repeated as error:
            raise reader.damaged(error) from None
    print(f"Imported {_in_words(reader.counts)} into {place}.")
    for cause in reader.accepted_damage:
        print(f"Imported although {cause}.")
    if replaced:
        newer = ", which was newer than this backup," if replaced.recency > recency else ""
        print(f"The data that it replaced{newer} is kept in {replaced.path}")


def _run(work: Coroutine[object, object, T]) -> T:
    """Exit at once on Ctrl-C. asyncio would defer it, perhaps until the old data is replaced."""
    import asyncio

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    return asyncio.run(work)


def _opened(file: Path) -> AbstractContextManager[BinaryIO]:
    try:
        return nullcontext(sys.stdin.buffer) if file == _STANDARD else file.open("rb")
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from None


def _in_words(counts: Counter[str]) -> str:
    return " and ".join(
        f"{counts[nouns]} {nouns[:-1] if counts[nouns] == 1 else nouns}"
        for nouns in ("players", "tables")
    )
