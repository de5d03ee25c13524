"""A claimed table and its writes to the store."""

from __future__ import annotations

import msgspec

from upcard.protocol.bodies import Listing
from upcard.protocol.refusals import no_table
from upcard.store.interface import Store
from upcard.store.records import Claim, Commit, Listed, Result, Tally
from upcard.table.catalogue import board_of, listing
from upcard.table.change import Change
from upcard.table.saved import restore, save

# A table in use renews its lobby entry this often, so an old entry means an empty table.
RELIST_SECONDS = 60.0


class Ledger:
    """`table` and `seq` are always what the store holds."""

    def __init__(self, store: Store, table_id: str, claim: Claim) -> None:
        self.table, self.seq = restore(claim.state)
        self._store = store
        self._table_id = table_id
        self._epoch = claim.epoch
        self._version = claim.version
        self._listing: Listing | None = None
        self._listed_at = 0.0

    @staticmethod
    async def claim(store: Store, table_id: str) -> Ledger:
        claim = await store.claim(table_id)
        if claim is None:
            raise no_table()
        return Ledger(store, table_id, claim)

    @property
    def relist_at(self) -> float:
        return self._listed_at + RELIST_SECONDS

    async def commit(self, change: Change, seq: int, watchers: int) -> None:
        """Write the change, if it is one, together with its win counts and lobby entry."""
        table = change.table
        entry = listing(table, watchers)
        relist = entry != self._listing or change.now >= self.relist_at
        if seq == self.seq and not relist and table == self.table:
            return
        results = tuple(
            Result(who, board_of(table), not table.private, Tally(got.wins, got.pushes, got.losses))
            for who, got in change.results
        )
        await self._store.commit(
            Commit(
                self._table_id,
                self._epoch,
                self._version + 1,
                save(table, seq),
                results,
                listed(entry, change.now) if relist else None,
            )
        )
        self.table, self.seq = table, seq
        self._version += 1
        if relist:
            self._listing, self._listed_at = entry, change.now


def listed(entry: Listing | None, now: float) -> Listed | None:
    return Listed(msgspec.json.encode(entry), now) if entry else None
