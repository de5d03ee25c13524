"""Who is in which place. The live standings, the podium and the season all come from here."""

from collections.abc import Mapping
from typing import TypeVar

from upcard.table.model.state import Table
from upcard.table.play.formats import format_of

Merit = TypeVar("Merit", int, tuple[int, ...])


def places(table: Table) -> dict[str, int]:
    """Best first. Once an evening is over they are its result's, whatever happens afterwards."""
    if table.evening.over:
        final = table.evening.result.standings if table.evening.result else ()
        return {one.player: one.place for one in final if _counts(table, one.player)}
    format = format_of(table)
    merits = {
        id: merit
        for id, one in table.participants.items()
        if one.has_played and _counts(table, id) and (merit := format.merit(table, one))
    }
    return ranked(merits)


def ranked(merits: Mapping[str, Merit]) -> dict[str, int]:
    """Highest first, and equals share a place: 1, 1, 3."""
    first_with: dict[Merit, int] = {}
    best_first = sorted(merits, key=merits.__getitem__, reverse=True)
    return {id: first_with.setdefault(merits[id], row) for row, id in enumerate(best_first, 1)}


def _counts(table: Table, player_id: str) -> bool:
    """Someone who asked to be forgotten still does, so that nobody else's place changes."""
    participant = table.participants.get(player_id)
    return bool(participant and participant.gone != "banned" and player_id not in table.removed)
