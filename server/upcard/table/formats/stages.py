"""A knock-out's schedule: its fields, its smallest bets, and who is above the line."""

from collections.abc import Mapping
from math import ceil

from upcard.games.chips import in_chips
from upcard.protocol.views import Race
from upcard.table.formats.ranking import ranked
from upcard.table.model.state import Table

_LARGEST_FINAL = 5


def fields_for(seated: int) -> tuple[int, ...]:
    """30 gives 30, 15, 8 and 4."""
    fields = [seated]
    while fields[-1] > _LARGEST_FINAL:
        fields.append(ceil(fields[-1] / 2))
    return tuple(fields)


def smallest_bet(table: Table, round: int) -> int:
    """In chips, for that round of any stage. In the last it is a quarter of a fresh stack."""
    return ceil(round * table.rules.starting_chips / (4 * table.stage_rounds))


def rounds_played(table: Table) -> int:
    """In this stage."""
    return table.evening.played - (table.evening.stage - 1) * table.stage_rounds


def is_cut_short(table: Table) -> bool:
    """Whether the host has called the last round before the final."""
    evening = table.evening
    ends_in_this_stage = (evening.rounds or 0) <= evening.stage * table.stage_rounds
    return evening.stage < len(evening.fields) and ends_in_this_stage


def races(table: Table) -> tuple[dict[str, Race], dict[str, Race]]:
    """Of the contenders and of the others, best first. The others have one only before a cut."""
    evening = table.evening
    contenders: dict[str, int] = {}
    others: dict[str, int] = {}
    for id, one in table.participants.items():
        if one.stages is not None and not table.disqualifies(id):
            (contenders if evening.stage in one.stages else others)[id] = table.stack_of(id)
    if is_cut_short(table):
        # Outside the final, that is what places go by.
        return _race(table, {id: table.participants[id].gain for id in contenders}, 1), {}
    if evening.stage >= len(evening.fields):
        return _race(table, contenders, 1), {}
    comebacks = int(any(others.values()))
    through = evening.fields[evening.stage] - comebacks
    return _race(table, contenders, through), _race(table, others, comebacks)


def _race(table: Table, stacks: Mapping[str, int], places: int) -> dict[str, Race]:
    """Equals share a rank, so all those at the line go through."""
    ranks = ranked(stacks)
    last_in = min((stacks[id] for id in ranks if ranks[id] <= places), default=0)
    first_out = max((stacks[id] for id in ranks if ranks[id] > places), default=None)

    def margin(id: str) -> float | None:
        line = first_out if ranks[id] <= places else last_in
        return None if line is None else in_chips(stacks[id] - line)

    return {
        id: Race(rank, rank <= places, margin(id), in_chips(table.stack_of(id)))
        for id, rank in ranks.items()
    }
