"""From one view to the next, for a client that asked to be sent only what is new."""

from upcard.protocol.differences import differences
from upcard.protocol.frames import ChangesFrame
from upcard.protocol.views import Event, SeatView, TableView

_new_at_table = differences(TableView, "value", but_for={"seats"})
_new_at_seat = differences(SeatView, "value")


def changes_frame(seq: int, events: list[Event], old: TableView, new: TableView) -> ChangesFrame:
    """The same seats must be taken in both views."""
    seats = []
    for was, seat in zip(old.seats, new.seats):
        if seat is not was and (fields := _new_at_seat(was, seat)):
            fields["seat"] = seat.seat
            seats.append(fields)
    return ChangesFrame(seq, events, _new_at_table(old, new), seats)
