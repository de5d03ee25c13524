"""From one view to the next, for a client that asked to be sent only what is new."""

from itertools import compress
from operator import ne
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from upcard.protocol.frames import ChangesFrame
from upcard.protocol.views import Event, TableView


def changes_frame(seq: int, events: list[Event], old: TableView, new: TableView) -> ChangesFrame:
    """The same seats must be taken in both views."""
    table, seats = _changed_fields(old, new), []
    if table.pop("seats", None):
        for was, seat in zip(old.seats, new.seats):
            if seat is not was and (fields := _changed_fields(was, seat)):
                fields["seat"] = seat.seat
                seats.append(fields)
    return ChangesFrame(seq, events, table, seats)


def _changed_fields(old: Struct, new: Struct) -> dict[str, Any]:
    values = astuple(new)
    return dict(compress(zip(new.__struct_fields__, values), map(ne, astuple(old), values)))
