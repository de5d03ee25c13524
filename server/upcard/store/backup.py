"""Everything in a store, one table or player at a time, in a form that every store takes."""

import secrets
from collections.abc import AsyncIterator
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from upcard.store.records import Count, Listed, StoreError, Tally

Name = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,64}\Z")]


class SavedPlayer(Struct, frozen=True):
    id: Name
    name: str
    seen_at: float
    # Oldest first.
    token_hashes: list[Name]
    scores: dict[Name, Tally]
    ranked_scores: dict[Name, Tally]
    # By table: the key that the player used, and when.
    visits: dict[Name, tuple[Name, float]]
    member: bool = False
    banned: bool = False
    recovery_hash: Name | None = None
    one_time_hash: Name | None = None
    one_time_until: float | None = None
    has_hosted: bool = False
    progress: bytes = b""


class SavedTable(Struct, frozen=True):
    id: Name
    keys: list[Name]
    version: Count
    state: bytes
    listed: Listed
    records: dict[str, bytes]


Saved = SavedPlayer | SavedTable


class Contents(NamedTuple):
    """Each item is read atomically, but the whole is not. Read the tables first: then everyone
    seated at them is among the players, even while a server runs."""

    format: int
    tables: AsyncIterator[SavedTable]
    players: AsyncIterator[SavedPlayer]
    # New whenever a store is begun or filled. None for one from before format 6.
    store_id: str | None = None


class Repeated(ValueError):
    """An id, a key or a token is in a backup twice."""


def new_store_id() -> str:
    return secrets.token_hex(8)


def not_empty() -> StoreError:
    return StoreError(
        "The store already holds data. To put the backup in its place, add --replace."
    )
