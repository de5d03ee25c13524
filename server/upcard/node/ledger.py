"""A claimed table and its writes to the store."""

import time

import msgspec

from upcard.node import metrics
from upcard.node.history import as_records
from upcard.protocol.bodies import Listing
from upcard.store.interface import TableStore
from upcard.store.records import Claim, Commit, Listed, Rekey, Result, Tally
from upcard.table.catalogue import board_of, listed_facts, listing
from upcard.table.change import Change
from upcard.table.saved import restore, save

# A table in use renews its listing this often, so an old listing means an empty table.
RELIST_SECONDS = 60.0


class Ledger:
    """`table` and `seq` are always what the store holds."""

    def __init__(self, tables: TableStore, table_id: str, claim: Claim) -> None:
        self.table, self.seq = restore(claim.state)
        self.epoch = claim.epoch
        self.relist_at = 0.0
        self._tables = tables
        self._table_id = table_id
        self._version = claim.version
        self._listed_facts: object = None

    async def commit(self, change: Change, seq: int, watchers: int) -> None:
        """Write the change, if it is one, together with all that follows from it."""
        table = change.table
        facts = listed_facts(table), watchers
        relist = facts != self._listed_facts or change.now >= self.relist_at
        if seq == self.seq and not relist and table == self.table:
            return
        keys = table.key, table.watch_key
        commit = Commit(
            self._table_id,
            self.epoch,
            self._version + 1,
            save(table, seq),
            results=_results(change) if change.results else (),
            listed=listed(listing(table, watchers), change.now) if relist else None,
            rekey=None if table.key == self.table.key else Rekey(keys, table.insiders),
            records=as_records(change.history),
        )
        started = time.perf_counter()
        await self._tables.commit(commit)
        metrics.commit_seconds.observe(time.perf_counter() - started)

        self.table, self.seq, self._version = table, seq, commit.version
        if relist:
            self._listed_facts, self.relist_at = facts, change.now + RELIST_SECONDS


def listed(entry: Listing | None, now: float) -> Listed:
    if entry is None:
        return Listed(b"", now, public=False)
    return Listed(msgspec.json.encode(entry), now, public=not entry.private)


def _results(change: Change) -> tuple[Result, ...]:
    table = change.table
    return tuple(
        Result(who, board_of(table), not table.private, Tally(got.wins, got.pushes, got.losses))
        for who, got in change.results
    )
