"""A table's finished rounds and retired shoes, as named records beside its state."""

from collections.abc import AsyncIterator, Iterable, Sequence
from typing import TypeVar

import msgspec
from msgspec.json import encode

from upcard.node.pause import Pause
from upcard.protocol.bodies import Replay
from upcard.protocol.history import KEPT_ROUNDS, RoundRecord, ShoeRecord
from upcard.protocol.refusals import Code, Refusal, no_table
from upcard.store.interface import Store
from upcard.table.bots import bot_name
from upcard.table.members import told_apart
from upcard.table.rerun import rerun
from upcard.table.saved import restore
from upcard.table.shoes import live_record
from upcard.table.state import Table

Record = TypeVar("Record", RoundRecord, ShoeRecord)
# By player: a bot's style, or None for a person.
Styles = dict[str, str | None]

RECORDS_A_STEP = 50

_PREFIXES = {RoundRecord: "round", ShoeRecord: "shoe"}


def as_records(finished: Iterable[RoundRecord | ShoeRecord]) -> dict[str, bytes]:
    """Each new record pushes out an old one. A shoe has a round or more, so it outlasts them."""
    records = {}
    for record in finished:
        records[_name(type(record), record.number)] = encode(record)
        if record.number > KEPT_ROUNDS:
            records[_name(type(record), record.number - KEPT_ROUNDS)] = b""
    return records


class _JsonList:
    """What stands between a list's brackets. As objects it would be several times the size."""

    def __init__(self) -> None:
        self._runs: list[bytes] = []

    def extend(self, items: Sequence[object]) -> None:
        self._runs.append(encode(items)[1:-1])

    def prepend(self, items: Sequence[object]) -> None:
        self._runs.insert(0, encode(items)[1:-1])

    def parts(self) -> list[bytes]:
        return [part for run in self._runs if run for part in (b",", run)][1:]


class Histories:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def page(self, table_id: str, before: int, limit: int, pause: Pause) -> list[bytes]:
        """A `History` in JSON, in parts. It is read in steps, with a pause before each."""
        table = await self._table(table_id)
        newest = min(before, table.round_number) - 1
        numbers = range(newest, max(newest - limit, 0), -1)
        rounds, shoes = _JsonList(), _JsonList()
        styles: Styles = {}
        wanted: set[int] = set()
        async for step in self._read_in_steps(table_id, RoundRecord, numbers, pause):
            rounds.extend(step)
            styles = _styles_in(step) | styles
            wanted.update(record.shoe for record in step)
        newest_first = sorted(wanted, reverse=True)
        async for retired in self._read_in_steps(table_id, ShoeRecord, newest_first, pause):
            shoes.extend(retired)
            wanted.difference_update(shoe.number for shoe in retired)
        if table.seal and table.seal.number in wanted:
            shoes.prepend([live_record(table.seal, table.rules.decks)])
        has_older = numbers and await self._read(table_id, RoundRecord, [numbers[-1] - 1])
        names = await self._names(table, styles)
        return [
            b'{"upcard_history":1,"name":%b,"rounds":[' % encode(table.name),
            *rounds.parts(),
            b'],"shoes":[',
            *shoes.parts(),
            b'],"players":%b,"next":%b}'
            % (encode(names), encode(numbers[-1] if has_older else None)),
        ]

    async def replay(self, table_id: str, number: int) -> Replay:
        table = await self._table(table_id)
        rounds = await self._read(table_id, RoundRecord, [number])
        if not rounds:
            raise Refusal(Code.NOT_FOUND, f"Round {number} is not finished, or no longer kept.")
        return rerun(rounds[0], table.name, await self._names(table, _styles_in(rounds)))

    async def _table(self, table_id: str) -> Table:
        state = await self._store.tables.peek(table_id)
        if state is None:
            raise no_table()
        return restore(state)[0]

    async def _read_in_steps(
        self, table_id: str, kind: type[Record], numbers: Sequence[int], pause: Pause
    ) -> AsyncIterator[list[Record]]:
        for start in range(0, len(numbers), RECORDS_A_STEP):
            await pause()
            yield await self._read(table_id, kind, numbers[start : start + RECORDS_A_STEP])

    async def _read(
        self, table_id: str, kind: type[Record], numbers: Sequence[int]
    ) -> list[Record]:
        stored = await self._store.tables.records(table_id, [_name(kind, n) for n in numbers])
        try:
            return [msgspec.json.decode(data, type=kind) for data in stored if data]
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise Refusal(Code.TABLE_DAMAGED, "This table's history is damaged.") from None

    async def _names(self, table: Table, styles: Styles) -> dict[str, str]:
        """Looked up now rather than stored, so that a player can be forgotten."""
        people = await self._store.players.names([id for id, style in styles.items() if not style])
        bots = {id: bot_name(style) for id, style in styles.items() if style}
        return told_apart(table, people | bots)


def _styles_in(rounds: Sequence[RoundRecord]) -> Styles:
    """In the order in which the players came, by which namesakes are numbered."""
    return {seat.player: seat.bot for record in reversed(rounds) for seat in record.seats}


def _name(kind: type[RoundRecord | ShoeRecord], number: int) -> str:
    return f"{_PREFIXES[kind]}-{number}"
