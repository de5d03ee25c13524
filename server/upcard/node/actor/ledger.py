"""A claimed table and its writes to the store."""

import time
from math import inf

import msgspec

from upcard.node import metrics
from upcard.node.stored_history import as_records
from upcard.store.interface import TableStore
from upcard.store.records import Claim, Commit, Listed, Rekey, Result, Tally
from upcard.table.catalogue import board_of, listing
from upcard.table.model import clocks
from upcard.table.model.change import Change
from upcard.table.model.delta import TableDelta
from upcard.table.model.lobby_entry import LobbyEntry
from upcard.table.model.saved import amendment, restore, save

# A table in use renews its listing this often, so an old listing means an empty table.
RELIST_SECONDS = 60.0
# Amendments may grow to this many times the table's size before it is saved whole again.
_AMENDING_FACTOR = 8


class Fenced(Exception):
    """Someone else has claimed the table since, and the commit was not applied."""


class Ledger:
    """`table` and `seq` are always what the store holds."""

    def __init__(self, tables: TableStore, table_id: str, node_id: str, claim: Claim) -> None:
        self.table, self.seq = restore(claim.state)
        self.epoch = claim.epoch
        self.relist_at = 0.0
        # None until someone comes: a table that wakes only to forget a player is not in use.
        self._watchers: int | None = None
        self._tables = tables
        self._table_id = table_id
        self._node_id = node_id
        self._version = claim.version
        self._listing: LobbyEntry | None = None
        self._empty_since: float | None = None
        self._room_to_amend = 0

    def count_watchers(self, watchers: int, nobody_is_here: bool) -> None:
        if self._watchers is None:
            if nobody_is_here:
                return
            # The first visitor makes the table one that is in use.
            self.relist_at = 0.0
        self._watchers = watchers

    async def commit(self, change: Change, seq: int, delta: TableDelta | None) -> None:
        """Write the table with its history, win counts and listing. If nothing changed, do not."""
        table = change.table
        commit: Commit | None
        if delta and self._room_to_amend > 0:
            state = amendment(delta, seq)
            self._room_to_amend -= len(state)
            commit = Commit(self._table_id, self.epoch, self._version + 1, state, amends=True)
        elif not (commit := self._whole(change, seq)):
            return
        if change.results or change.history:
            commit.results, commit.records = _results(change), as_records(change.history)
        started = time.perf_counter()
        if not await self._tables.commit(commit):
            raise Fenced
        metrics.work.time_commit(time.perf_counter() - started)
        self.table, self.seq, self._version = table, seq, commit.version

    def _whole(self, change: Change, seq: int) -> Commit | None:
        table = change.table
        entry = listing(table, self._watchers or 0, self._node_id)
        relist = entry != self._listing or change.now >= self.relist_at
        if seq == self.seq and not relist and table == self.table:
            return None
        commit = Commit(self._table_id, self.epoch, self._version + 1, save(table, seq))
        self._room_to_amend = _AMENDING_FACTOR * len(commit.state)
        if relist:
            self._listing, self.relist_at = entry, change.now + RELIST_SECONDS
            used_at = 0 if self._watchers is None else change.now
            self._empty_since = None if entry.seated else self._empty_since or change.now
            # A spectator keeps a table in use, but not in the lobby.
            is_stale = (self._empty_since or inf) + clocks.LISTED_SECONDS <= change.now
            commit.listed = listed(entry, used_at, is_stale)
        if table.key != self.table.key:
            commit.rekey = Rekey(table.keyring.filed(), table.kept_in)
        return commit


def listed(entry: LobbyEntry, now: float, is_stale: bool = False) -> Listed:
    public = not (entry.private or entry.closed or is_stale)
    return Listed(msgspec.json.encode(entry), now, public)


def _results(change: Change) -> tuple[Result, ...]:
    board, ranked = board_of(change.table), not change.table.private
    return tuple(
        [
            Result(who, board, ranked, Tally(got.wins, got.pushes, got.losses))
            for who, got in change.results
        ]
    )
