from msgspec import Struct

from upcard.protocol.views import Event, HandView, SeatTurn, SeatView, TableView, TurnView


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
        turn = own_turn(self)
        return self.seat.hands[turn.hand] if turn and self.seat else None

    @property
    def actions(self) -> tuple[str, ...]:
        """What the game asks of you now, in a turn or outside one."""
        asked = own_turn(self) or self.seat
        return asked.actions if asked else ()


def own_turn(state: State) -> SeatTurn | TurnView | None:
    """A server from before party tables tells only the table's turn."""
    seat, turn = state.seat, state.table.turn
    if seat is None:
        return None
    return turn if turn and turn.seat == seat.seat else seat.turn
