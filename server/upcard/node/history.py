"""A table's finished rounds and retired shoes, as named records beside its state."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

import msgspec

from upcard.protocol.bodies import Replay
from upcard.protocol.history import KEPT_ROUNDS, History, RoundRecord, ShoeRecord
from upcard.protocol.refusals import Code, Refusal, no_table
from upcard.store.interface import Store
from upcard.table.bots import bot_name
from upcard.table.members import told_apart
from upcard.table.rerun import rerun
from upcard.table.saved import restore
from upcard.table.shoes import live_record
from upcard.table.state import Table

Record = TypeVar("Record", RoundRecord, ShoeRecord)

_PREFIXES = {RoundRecord: "round", ShoeRecord: "shoe"}


def as_records(finished: Iterable[RoundRecord | ShoeRecord]) -> dict[str, bytes]:
    """Each new record pushes out an old one. A shoe has a round or more, so it outlasts them."""
    records = {}
    for record in finished:
        records[_name(type(record), record.number)] = msgspec.json.encode(record)
        if record.number > KEPT_ROUNDS:
            records[_name(type(record), record.number - KEPT_ROUNDS)] = b""
    return records


class Histories:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def page(self, table_id: str, before: int, limit: int) -> History:
        table = await self._table(table_id)
        newest = min(before, table.round_number) - 1
        numbers = range(newest, max(newest - limit - 1, 0), -1)
        found = await self._read(table_id, RoundRecord, numbers)
        rounds = found[:limit]
        wanted = sorted({record.shoe for record in rounds}, reverse=True)
        shoes = await self._read(table_id, ShoeRecord, wanted)
        if table.seal and table.seal.number in set(wanted) - {shoe.number for shoe in shoes}:
            shoes.insert(0, live_record(table.seal, table.rules.decks))
        following = rounds[-1].number if len(found) > limit else None
        return History(1, table.name, rounds, shoes, await self._names(table, rounds), following)

    async def replay(self, table_id: str, number: int) -> Replay:
        table = await self._table(table_id)
        rounds = await self._read(table_id, RoundRecord, [number])
        if not rounds:
            raise Refusal(Code.NOT_FOUND, f"Round {number} is not finished, or no longer kept.")
        return rerun(rounds[0], table.name, await self._names(table, rounds))

    async def _table(self, table_id: str) -> Table:
        state = await self._store.tables.peek(table_id)
        if state is None:
            raise no_table()
        return restore(state)[0]

    async def _read(
        self, table_id: str, kind: type[Record], numbers: Sequence[int]
    ) -> list[Record]:
        stored = await self._store.tables.records(table_id, [_name(kind, n) for n in numbers])
        try:
            return [msgspec.json.decode(data, type=kind) for data in stored if data]
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise Refusal(Code.TABLE_DAMAGED, "This table's history is damaged.") from None

    async def _names(self, table: Table, rounds: Sequence[RoundRecord]) -> dict[str, str]:
        """Looked up now rather than stored, so that a player can be forgotten."""
        styles = {seat.player: seat.bot for record in reversed(rounds) for seat in record.seats}
        people = await self._store.players.names([id for id, style in styles.items() if not style])
        bots = {id: bot_name(style) for id, style in styles.items() if style}
        return told_apart(table, people | bots)


def _name(kind: type[RoundRecord | ShoeRecord], number: int) -> str:
    return f"{_PREFIXES[kind]}-{number}"
