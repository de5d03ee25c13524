from msgspec import Struct

from upcard.protocol.views import Event, HandView, SeatView, TableView


class State(Struct, frozen=True):
    """The table at one moment, from where you sit."""

    seq: int
    # What has happened since the last state that you were given.
    events: list[Event]
    table: TableView
    # None while you only watch.
    seat: SeatView | None

    @property
    def hand(self) -> HandView | None:
        """The hand that you must play now."""
        turn = self.table.turn
        if turn and self.seat and turn.seat == self.seat.seat:
            return self.seat.hands[turn.hand]
        return None

    @property
    def actions(self) -> tuple[str, ...]:
        """What the game asks of you now, in a turn or outside one."""
        if self.table.turn and self.hand:
            return self.table.turn.actions
        return self.seat.actions if self.seat else ()
