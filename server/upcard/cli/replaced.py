"""What an import has replaced: where it is kept, and whether it was newer than the backup."""

from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from upcard.cli.backup_file import write_backup
from upcard.cli.output_file import output_file
from upcard.store.backup import Contents, Saved, SavedPlayer, SavedTable
from upcard.store.records import StoreError
from upcard.store.sqlite.backup import read_folder

Item = TypeVar("Item", SavedTable, SavedPlayer)


@dataclass(order=True)
class Recency:
    """Times of use are noted only now and then, so between equal ones the commits decide."""

    last_used: float = 0.0
    commits: int = 0

    def add(self, item: Saved) -> None:
        if isinstance(item, SavedTable):
            self.last_used = max(self.last_used, item.listed.at)
            self.commits += item.version
        else:
            self.last_used = max(self.last_used, item.seen_at)

    async def adding(self, items: AsyncIterator[Item]) -> AsyncIterator[Item]:
        async for item in items:
            self.add(item)
            yield item


class Replaced(NamedTuple):
    path: Path
    recency: Recency


async def in_folder(folder: Path) -> Replaced:
    """Of a database that was moved there. It may be damaged."""
    recency = Recency()
    with suppress(StoreError), read_folder(folder) as contents:
        async for table in contents.tables:
            recency.add(table)
        async for player in contents.players:
            recency.add(player)
    return Replaced(folder, recency)


async def in_file(path: Path, contents: Contents) -> Replaced:
    recency = Recency()
    tables, players = recency.adding(contents.tables), recency.adding(contents.players)
    with output_file(path) as write:
        await write_backup(contents._replace(tables=tables, players=players), write)
    return Replaced(path, recency)
