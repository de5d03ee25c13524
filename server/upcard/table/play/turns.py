"""A seat's own turn: its id and its deadline, whether seats take turns or all play at once."""

from upcard.protocol.refusals import Code, Refusal
from upcard.table.model import clocks
from upcard.table.model.state import Seat, Table
from upcard.words import say


def turn_id_of(table: Table, seat: Seat) -> int:
    return seat.turn_id if table.game.all_at_once else table.turn_id


def deadline_of(table: Table, seat: Seat) -> float | None:
    """The table's, or later if the seat has just moved against the round's one clock."""
    if seat.moved_at is None or table.deadline is None or table.turn_seconds is None:
        return table.deadline
    return max(table.deadline, seat.moved_at + min(clocks.GRACE_SECONDS, table.turn_seconds))


def check_turn(table: Table, seat: Seat, turn_id: int) -> None:
    """Refuse unless this id is of the turn that the seat has now."""
    round = table.round
    if round and round.turn:
        holder = round.turn.seat if turn_id == table.turn_id else None
    else:
        holder = _holder_among_several(table, turn_id)
    if holder is None:
        raise Refusal(Code.STALE_TURN, say("turn-is-over"))
    if holder != seat.number:
        why = say("turn-is-anothers") if table.game.all_at_once else say("not-your-turn")
        raise Refusal(Code.NOT_YOUR_TURN, why)


def _holder_among_several(table: Table, turn_id: int) -> int | None:
    for number, box in table.round.boxes.items() if table.round else ():
        if box.hand_to_play is not None and table.seats[number].turn_id == turn_id:
            return number
    return None
