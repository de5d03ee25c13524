"""The games on offer, as the layers above see them."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from upcard.games.presets import PRESETS, find_preset
from upcard.games.rules import RULES, BadRules, look_up
from upcard.protocol.bodies import Catalogue, Listing, PresetView, TableRequest
from upcard.protocol.commands import SEATS
from upcard.protocol.frames import RulesFrame, RulesSection
from upcard.protocol.refusals import Code, Refusal
from upcard.protocol.text import table_name
from upcard.protocol.views import PlayerView
from upcard.table import clocks
from upcard.table.state import Table

CUSTOM = "custom"


def catalogue() -> Catalogue:
    return Catalogue(
        [
            PresetView(preset.name, preset.title, preset.summary, preset.shown(preset.rules))
            for preset in PRESETS.values()
        ],
        msgspec.to_builtins(RULES),
    )


def open_table(request: TableRequest, host: PlayerView | None, key: str, watch_key: str) -> Table:
    with _refusing_bad_rules():
        preset = find_preset(request.preset)
        rules = preset.with_rules(request.rules or {})
    unnamed = f"{host.name}'s table" if host else preset.title
    return Table(
        key=key,
        watch_key=watch_key,
        name=table_name(request.name) if request.name and request.name.strip() else unnamed,
        private=request.private,
        preset=preset.name,
        rules=rules,
        turn_seconds=request.turn_seconds,
        host_id=host.id if host else None,
    )


def board_of(table: Table) -> str:
    """The name under which this table's hands are counted."""
    return table.preset if table.rules == PRESETS[table.preset].rules else CUSTOM


def find_board(typed: str) -> str:
    with _refusing_bad_rules():
        return look_up("preset", typed, [*PRESETS, CUSTOM])


def listing(table: Table, watchers: int) -> Listing | None:
    if table.private:
        return None
    return Listing(
        key=table.key,
        watch_key=table.watch_key,
        name=table.name,
        preset=table.preset,
        title=_title(table),
        seated=len(table.seats),
        seats=SEATS,
        watchers=watchers,
        min_bet=table.rules.min_bet or None,
        max_bet=table.rules.max_bet or None,
    )


def rules_frame(table: Table) -> RulesFrame:
    sections = table.game.explain(table.rules) | {"The clock": _clock_in_words(table)}
    return RulesFrame(
        _title(table),
        [RulesSection(heading, text) for heading, text in sections.items()],
    )


def _title(table: Table) -> str:
    preset = PRESETS[table.preset]
    return preset.title if table.rules == preset.rules else f"{preset.title}, house rules"


def _clock_in_words(table: Table) -> str:
    turn = (
        f"A decision has {table.turn_seconds:g} seconds, and then the hand stands."
        if table.turn_seconds
        else "Decisions have no clock."
    )
    return (
        f"The deal comes when everyone is ready, or {clocks.COUNTDOWN_SECONDS:g} seconds after "
        f"the first player is. {turn} Two time-outs or missed deals in a row sit you out."
    )


@contextmanager
def _refusing_bad_rules() -> Iterator[None]:
    try:
        yield
    except BadRules as error:
        raise Refusal(Code.BAD_RULES, str(error)) from None
