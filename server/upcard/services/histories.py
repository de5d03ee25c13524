"""Reading a table's history, a round's replay, and past evenings from the store."""

import asyncio
from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.json import encode

from upcard.node.stored_history import record_name
from upcard.node.throttle import Pause
from upcard.protocol.bodies import Evenings, SeasonRow
from upcard.protocol.history import KEPT_EVENINGS, KEPT_ROUNDS, RoundRecord, ShoeRecord
from upcard.protocol.refusals import Code, Refusal
from upcard.protocol.views import EveningResult, PlayerView
from upcard.services.lobby import Lobby
from upcard.store.interface import Store
from upcard.table.audit.rerun import frames_of
from upcard.table.formats.ranking import ranked
from upcard.table.model.evening import EveningRecord
from upcard.table.model.participants import FORGOTTEN, bot_name, told_apart
from upcard.table.model.state import Table
from upcard.table.play import results
from upcard.table.play.shoes import live_record
from upcard.words import Text, say, words_of

Record = TypeVar("Record", RoundRecord, ShoeRecord, EveningRecord)
Dealt = TypeVar("Dealt", RoundRecord, ShoeRecord)
# By player: a bot's style, or None for a person.
Styles = dict[str, str | None]

SHORT_PAGE_ROUNDS = 50
# A page is cut short once it is over its size, unless its rounds are as small as a party of 30's.
_SHORT_PAGE_BYTES = 500_000
_LONG_PAGE_BYTES = 4_000_000
_SMALL_ROUND_BYTES = 20_000
# With its shoe, a round of 200 seats is 85 kB, and takes a few milliseconds.
_ROUNDS_A_STEP = 5
_EVENINGS_A_STEP = 5
# Redis serves nobody else while it looks them up, and a season may have thousands.
_PLAYERS_A_STEP = 200
# The whole history of a party of 30, or several of ordinary tables.
_REMEMBERED_BYTES = 16_000_000
_REMEMBERED_SECONDS = 30
# What a step counts for at least, so that small ones cannot be too many.
_LEAST_STEP_BYTES = 10_000


class _Step(NamedTuple):
    """A batch of records, newest first, kept as JSON. Objects would be several times the size."""

    # The records as a JSON list, without its brackets.
    json: bytes
    styles: Styles
    # The numbers of the shoes that the records are, or were dealt from.
    shoes: set[int]


class Histories:
    def __init__(self, store: Store, lobby: Lobby) -> None:
        self._store = store
        self._lobby = lobby
        # Cached, because everyone at a table asks for the same history, and records never change.
        self._steps: dict[Hashable, _Step] = {}
        self._bytes = 0

    async def page(self, table_id: str, before: int, limit: int, pause: Pause) -> list[bytes]:
        """A `History` in JSON, in parts. It is read in steps, with a pause before each."""
        table = await self._lobby.read(table_id)
        newest = min(before, table.round_number) - 1
        dropped = max(0, table.round_number - 1 - KEPT_ROUNDS)
        numbers = range(newest, max(newest - limit, dropped), -1)
        most = _LONG_PAGE_BYTES if limit > SHORT_PAGE_ROUNDS else _SHORT_PAGE_BYTES
        rounds: list[_Step] = []
        shoes: list[_Step] = []
        used: set[int] = set()
        size, oldest = 0, None
        # Cut at multiples of _ROUNDS_A_STEP, so that cached steps stay usable as rounds are added.
        for _, group in groupby(numbers, lambda number: number // _ROUNDS_A_STEP):
            some = tuple(group)
            rounds.append(await self._step(table_id, RoundRecord, some, pause))
            new_shoes = tuple(sorted(rounds[-1].shoes - used, reverse=True))
            shoes.append(await self._step(table_id, ShoeRecord, new_shoes, pause))
            used.update(new_shoes)
            size, oldest = size + len(rounds[-1].json) + len(shoes[-1].json), some[-1]
            if size > max(most, (newest - oldest + 1) * _SMALL_ROUND_BYTES):
                break
        if table.commitment and table.commitment.number in used.difference(
            *(step.shoes for step in shoes)
        ):
            shoes.insert(0, _step_of([live_record(table, table.commitment)]))
        has_older = oldest and await self._read(table_id, RoundRecord, [oldest - 1])
        styles = {id: style for step in reversed(rounds) for id, style in step.styles.items()}
        names = await self._names(table, styles, pause)
        following = oldest if has_older else None
        english = {id: str(name) for id, name in names.items()}
        words = words_of({f"players.{id}": name for id, name in names.items()}, name=table.name)
        return [
            b'{"upcard_history":1,"name":%b,"rounds":[' % encode(str(table.name)),
            *_with_commas(rounds),
            b'],"shoes":[',
            *_with_commas(shoes),
            b'],"players":%b,"next":%b,"words":%b}'
            % tuple(map(encode, (english, following, words))),
        ]

    async def replay(self, table_id: str, number: int, pause: Pause) -> list[bytes]:
        """A `Replay` in JSON, in parts. Each frame is encoded before the next is made."""
        table = await self._lobby.read(table_id)
        rounds = await self._read(table_id, RoundRecord, [number])
        if not rounds:
            raise Refusal(Code.NOT_FOUND, say("round-not-kept", round=number))
        names, parts = await self._names(table, _styles_in(rounds), pause), []
        for frame in frames_of(rounds[0], table.name, names):
            parts += [b",", encode(frame)]
            await pause()
        return [b'{"frames":[', *parts[1:], b"]}"]

    async def evenings(self, table_id: str, before: int, limit: int, pause: Pause) -> list[bytes]:
        """`Evenings` in JSON, in parts."""
        table = await self._lobby.read(table_id)
        finished = table.evening.finished
        kept = range(min(before - 1, finished), max(0, finished - KEPT_EVENINGS), -1)
        numbers, parts = kept[:limit], []
        names = await self._names(table, dict.fromkeys(table.season), pause)
        # Each step is encoded before the next is read: as objects, a result is far larger.
        for start in range(0, len(numbers), _EVENINGS_A_STEP):
            await pause()
            some = numbers[start : start + _EVENINGS_A_STEP]
            records = await self._read(table_id, EveningRecord, some)
            placed = _styles_placed(records)
            if beyond_the_season := {id: placed[id] for id in placed if id not in table.season}:
                names |= await self._names(table, beyond_the_season, pause)
            for record in records:
                parts += [b",", encode(results.shown(record, names))]
        by_points = ranked({id: score.points for id, score in table.season.items()})
        season = [
            SeasonRow(
                PlayerView.of(id, names.get(id, FORGOTTEN)), one.points, one.evenings, by_points[id]
            )
            for id, one in table.season.items()
        ]
        following = numbers[-1] if len(kept) > limit else None
        name, words = str(table.name), words_of(name=table.name)
        page = encode(Evenings([], name, table.closed, table.watch_key, season, following, words))
        start = page.index(b"[") + 1
        return [page[:start], *parts[1:], page[start:]]

    async def evening(self, table_id: str, number: int) -> EveningResult:
        table = await self._lobby.read(table_id)
        records = await self._read(table_id, EveningRecord, [number])
        if not records:
            raise Refusal(Code.NOT_FOUND, say("evening-not-kept", number=number))
        return results.shown(records[0], await self._names(table, _styles_placed(records)))

    async def _step(
        self, table_id: str, kind: type[Dealt], numbers: tuple[int, ...], pause: Pause
    ) -> _Step:
        key = table_id, kind, numbers
        if not numbers:
            return _step_of([])
        if key not in self._steps:
            await pause()
        if not (step := self._steps.get(key)):
            records = await self._read(table_id, kind, numbers)
            step = _step_of(records)
            if len(records) == len(numbers):
                self._remember(key, step)
        return step

    def _remember(self, key: Hashable, step: _Step) -> None:
        self._forget(key)
        self._steps[key] = step
        self._bytes += max(len(step.json), _LEAST_STEP_BYTES)
        while self._bytes > _REMEMBERED_BYTES:
            self._forget(next(iter(self._steps)))
        asyncio.get_running_loop().call_later(_REMEMBERED_SECONDS, self._forget, key)

    def _forget(self, key: Hashable) -> None:
        if step := self._steps.pop(key, None):
            self._bytes -= max(len(step.json), _LEAST_STEP_BYTES)

    async def _read(
        self, table_id: str, kind: type[Record], numbers: Sequence[int]
    ) -> list[Record]:
        stored = await self._store.tables.records(table_id, [record_name(kind, n) for n in numbers])
        try:
            return [msgspec.json.decode(data, type=kind) for data in stored if data]
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise Refusal(Code.TABLE_DAMAGED, say("history-damaged")) from None

    async def _names(
        self, table: Table, styles: Styles, pause: Pause | None = None
    ) -> dict[str, Text]:
        """Names are looked up, not stored in the records, so that a player can be forgotten."""
        ids = [id for id, style in styles.items() if not style]
        people: dict[str, str] = {}
        for start in range(0, len(ids), _PLAYERS_A_STEP):
            if start and pause:
                await pause()
            found = await self._store.players.get(ids[start : start + _PLAYERS_A_STEP])
            people |= {player.id: player.name for player in found if not player.banned}
        bots = {id: bot_name(style) for id, style in styles.items() if style}
        return told_apart(table.participants, {**people, **bots})


def _step_of(records: Sequence[RoundRecord | ShoeRecord]) -> _Step:
    rounds = [record for record in records if isinstance(record, RoundRecord)]
    shoes = {one.shoe if isinstance(one, RoundRecord) else one.number for one in records}
    return _Step(encode(records)[1:-1], _styles_in(rounds), shoes)


def _with_commas(steps: Sequence[_Step]) -> list[bytes]:
    return [part for step in steps if step.json for part in (b",", step.json)][1:]


def _styles_in(rounds: Sequence[RoundRecord]) -> Styles:
    """Players are in order of first appearance, which decides how equal names are numbered."""
    return {seat.player: seat.bot for record in reversed(rounds) for seat in record.seats}


def _styles_placed(evenings: Sequence[EveningRecord]) -> Styles:
    return {one.player: one.bot for record in evenings for one in record.standings}
