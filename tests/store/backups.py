"""A whole backup in memory. `where` is a store as the commands name it: a Redis URL, a folder."""

from typing import NamedTuple

from upcard.cli.stores import fill_store, read_store


class Backup(NamedTuple):
    players: list
    tables: list


async def dump(where):
    async with read_store(*where) as contents:
        tables = [table async for table in contents.tables]
        return Backup([player async for player in contents.players], tables)


async def load(where, backup, replace=False):
    await fill_store(*where, [*backup.players, *backup.tables], replace)
