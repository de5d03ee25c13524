"""The games on offer, as the layers above see them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from random import Random

import msgspec

from upcard.games.presets import PRESETS, find_preset
from upcard.games.rules import RULES, BadRules, Choice, RuleKind, Rules, look_up
from upcard.protocol.bodies import Catalogue, PresetView, TableRequest
from upcard.protocol.frames import RulesFrame, RulesSection
from upcard.protocol.refusals import Code, Refusal
from upcard.protocol.text import table_name
from upcard.protocol.views import LARGE_ABOVE, PlayerView
from upcard.strategy.sight import variant_of
from upcard.table.formats import format_of, teams
from upcard.table.model import clocks
from upcard.table.model.keys import new_key
from upcard.table.model.lobby_entry import LobbyEntry
from upcard.table.model.participants import named_after
from upcard.table.model.state import Table
from upcard.table.play import evenings
from upcard.table.play.round_records import dealing_of
from upcard.table.play.shoes import new_commitment
from upcard.words import Text, say, sentences, words_of

CUSTOM = "custom"
_STAKES = "starting_chips", "min_bet", "max_bet"


def catalogue() -> Catalogue:
    taken = {name: kind for preset in PRESETS.values() for name, kind in preset.takes.items()}
    return Catalogue(
        [
            PresetView(
                preset.name,
                str(preset.title),
                str(preset.summary),
                preset.shown(preset.rules),
                preset.game.all_at_once,
                variant_of(preset.game) is not None,
                words_of(title=preset.title, summary=preset.summary),
            )
            for preset in PRESETS.values()
        ],
        {name: _described(kind) for name, kind in (RULES | taken).items()},
    )


def _described(kind: RuleKind) -> dict[str, object]:
    labels = kind.labels if isinstance(kind, Choice) else ()
    words = words_of({f"labels.{i}": label for i, label in enumerate(labels)}, label=kind.label)
    english = {"label": str(kind.label)} | ({"labels": [*map(str, labels)]} if labels else {})
    return {**msgspec.to_builtins(kind), **english, "words": words}


def open_table(request: TableRequest, host: PlayerView | None, rng: Random) -> Table:
    preset, rules = chosen_game(request.preset, request.rules or {})
    table = Table(
        key=new_key(rng),
        watch_key=new_key(rng),
        name=PRESETS[preset].title,
        private=request.private,
        preset=preset,
        rules=rules,
        turn_seconds=checked_clock(request.turn_seconds, request.private),
        host_id=host.id if host else None,
        coach=request.coach,
        next_commitment=new_commitment(1, rng),
        wait_for_host=request.wait_for_host,
        stage_rounds=request.stage_rounds,
        teams=teams.checked_names(request.teams),
    )
    table.evening = evenings.fresh(table, 1, request.format)
    evenings.plan(table, request.rounds)
    format_of(table).check_game(table)
    if request.name and request.name.strip():
        table.name = table_name(request.name)
    elif host:
        table.name, table.named_after = named_after(host.name), host.id
    return table


def chosen_game(typed_preset: str, changes: Mapping[str, object]) -> tuple[str, Rules]:
    with _refusing_bad_rules():
        preset = find_preset(typed_preset)
        return preset.name, preset.with_rules(changes)


def changed_game(
    table: Table, typed_preset: str | None, changes: Mapping[str, object]
) -> tuple[str, Rules]:
    """A preset brings its own rules, but the table keeps its stacks and limits."""
    with _refusing_bad_rules():
        preset = find_preset(typed_preset or table.preset)
        base = preset.rules if typed_preset else table.rules
        if base.has_chips and table.rules.has_chips:
            kept = (name for name in _STAKES if name in preset.takes)
            base = base.changed(**{name: getattr(table.rules, name) for name in kept})
        return preset.name, preset.with_rules(changes, base)


def checked_clock(turn_seconds: float | None, private: bool) -> float | None:
    if turn_seconds is None and not private:
        raise Refusal(Code.BAD_REQUEST, say("clock-needed"))
    return turn_seconds


def board_of(table: Table) -> str:
    """The name under which this table's hands are counted."""
    return table.preset if table.rules == PRESETS[table.preset].rules else CUSTOM


def find_board(typed: str) -> str:
    with _refusing_bad_rules():
        return look_up("preset", typed, [*PRESETS, CUSTOM])


def listing(table: Table, watchers: int, node_id: str | None = None) -> LobbyEntry:
    if table.closed:
        table = msgspec.structs.replace(table, seats={})
    away, has_limits = _away(table), not format_of(table).stage(table)
    host_seat, stand_in = (table.seat_of(id or "") for id in (table.host_id, table.stand_in_id))
    return LobbyEntry(
        key=table.key,
        watch_key=table.watch_key,
        name=table.name,
        preset=table.preset,
        title=table.title,
        seated=len(table.seats) - table.bots_seated - away,
        away=away,
        bots=table.bots_seated,
        seats=table.game.seats,
        watchers=watchers,
        min_bet=(has_limits and table.rules.min_bet) or None,
        max_bet=(has_limits and table.rules.max_bet) or None,
        private=table.private,
        welcoming=not (table.paused or table.locked or table.evening.over or table.door),
        paused=table.paused,
        locked=table.locked,
        closed=table.closed,
        evenings=table.evening.finished,
        host_id=table.host_id,
        host_is_seated=host_seat is not None and host_seat.away_since is None,
        of_the_house=table.of_the_house,
        stand_in_id=table.stand_in_id if stand_in and stand_in.away_since is None else None,
        banned_owner=table.banned_owner,
        node_id=node_id,
    )


def rules_frame(table: Table) -> RulesFrame:
    of_the_game: dict[Text, Text] = dict(table.game.explain(table.rules).items())
    explained = format_of(table).explain(table, of_the_game)
    sections = [*explained.items(), (say("topic-clock"), _clock(table))]
    return RulesFrame(
        str(table.title),
        [
            RulesSection(str(heading), str(text), words_of(heading=heading, text=text))
            for heading, text in sections
        ],
        dealing_of(table.preset, table.rules),
        words_of(title=table.title),
    )


def _away(table: Table) -> int:
    return sum(seat.away_since is not None for seat in table.seats.values())


def _clock(table: Table) -> Text:
    seconds, then = table.turn_seconds, "stand" if table.game.stands_on_time_out else "other"
    if not seconds:
        turn = say("rules-no-clock")
    elif table.game.all_at_once:
        grace = min(clocks.GRACE_SECONDS, seconds)
        turn = say("rules-round-clock", seconds=seconds, grace=grace, then=then)
    else:
        turn = say("rules-turn-clock", seconds=seconds, then=then)
    countdown = say("rules-countdown", seconds=clocks.COUNTDOWN_SECONDS)
    said = [countdown, turn]
    if table.game.seats > LARGE_ABOVE:
        said.append(say("rules-last-call", players=LARGE_ABOVE, seconds=clocks.LAST_CALL_SECONDS))
    return sentences(*said, say("rules-sitting-out"))


@contextmanager
def _refusing_bad_rules() -> Iterator[None]:
    try:
        yield
    except BadRules as error:
        raise Refusal(Code.BAD_RULES, error.text) from None
