"""Hosting passes to a seated player while the host is gone, and returns with the host."""

from math import inf

from upcard.protocol.views import Event
from upcard.table.model import clocks
from upcard.table.model.change import Change
from upcard.table.model.state import Table
from upcard.table.model.succession import successor


def passes_at(table: Table) -> float:
    if table.host_away_since is None:
        return inf
    if table.stand_in_id is None:
        return table.host_away_since + clocks.HOST_AWAY_SECONDS if successor(table) else inf
    seat = table.seat_of(table.stand_in_id)
    if seat is None or seat.leaving:
        return 0.0
    return (seat.away_since or inf) + clocks.HOST_AWAY_SECONDS


def review(change: Change) -> None:
    table = change.table
    if table.host_away_since is None:
        stand_in = None
    elif passes_at(table) <= change.now:
        stand_in = successor(table)
    else:
        return
    if stand_in != table.stand_in_id:
        table.stand_in_id = stand_in
        announce(change)


def announce(change: Change) -> None:
    table = change.table
    if participant := table.participants.get(table.acting_host or ""):
        change.events.append(Event.about(participant.name, "host"))
