"""Most commands only move cards and chips. Then little need be stored, shown or checked again."""

from itertools import compress
from operator import attrgetter, is_not
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from upcard.table.state import Member, Seat, Table

_MOVED = (
    *("shoe", "seal", "next_seal", "later_pledges"),
    *("round", "log", "round_number", "turn_id", "deadline"),
)
_moved = attrgetter(*_MOVED)


class Play(Struct, frozen=True, gc=False):
    """What is new at a table where the same people sit in the same seats, on the same terms."""

    fields: dict[str, Any]
    members: dict[str, Member]
    seats: dict[int, Seat]


def play_between(before: Table, table: Table) -> Play | None:
    """None if anything else has happened too."""
    moved = _moved(table)
    fields = dict(compress(zip(_MOVED, moved), map(is_not, _moved(before), moved)))
    if replace(before, members=table.members, seats=table.seats, **fields) != table:
        return None
    if [*before.members] != [*table.members]:
        return None
    seats = {} if table.seats == before.seats else _new_seats(before, table)
    if seats is None:
        return None
    members = {}
    new_members = map(is_not, before.members.values(), table.members.values())
    for player_id in compress(table.members, new_members):
        if not table.seat_of(player_id):
            return None
        members[player_id] = table.members[player_id]
    return Play(fields, members, seats)


def _new_seats(before: Table, table: Table) -> dict[int, Seat] | None:
    if table.seats.keys() != before.seats.keys():
        return None
    seats = {}
    for number, seat in table.seats.items():
        if seat is not (was := before.seats[number]):
            if seat.player_id != was.player_id:
                return None
            seats[number] = seat
    return seats
