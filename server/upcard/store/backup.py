"""Everything in a store, in a form that every store reads and writes."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from upcard.store.records import Count, Listed, StoreError, Tally

Name = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,64}\Z")]


class SavedPlayer(Struct, frozen=True):
    id: Name
    name: str
    seen_at: float
    token_hashes: list[Name]
    scores: dict[Name, Tally]
    ranked_scores: dict[Name, Tally]
    # By table: the key that the player used, and when.
    visits: dict[Name, tuple[Name, float]]


class SavedTable(Struct, frozen=True):
    id: Name
    keys: list[Name]
    version: Count
    state: bytes
    listed: Listed
    records: dict[str, bytes]


class Backup(Struct, frozen=True):
    upcard_backup: Annotated[int, Meta(ge=1)]
    players: list[SavedPlayer]
    tables: list[SavedTable]

    def __post_init__(self) -> None:
        _check_unique("player", (player.id for player in self.players))
        _check_unique("token", (hash for player in self.players for hash in player.token_hashes))
        _check_unique("table", (table.id for table in self.tables))
        _check_unique("key", (key for table in self.tables for key in table.keys))


def _check_unique(what: str, names: Iterable[str]) -> None:
    if len(listed := list(names)) != len(set(listed)):
        raise ValueError(f"a {what} is there twice")


def not_empty() -> StoreError:
    return StoreError("The store already holds data. To throw that away, add --replace.")
