"""Among many, someone is always away. So a large table moves on soon after nearly all answer."""

from upcard.protocol.views import Event
from upcard.table.formats import format_of
from upcard.table.model import clocks
from upcard.table.model.change import Change


def call_if_due(change: Change) -> None:
    table, round = change.table, change.table.round_in_play
    ends_at = change.now + clocks.LAST_CALL_SECONDS
    if table.overtime or table.deadline is None:
        return
    if not round:
        began = table.deadline - clocks.COUNTDOWN_SECONDS
        ends_at = max(ends_at, began + clocks.LEAST_COUNTDOWN_SECONDS)
    if table.deadline <= ends_at:
        return
    if round:
        asked = [table.seats[number] for number in round.boxes]
        awaited = [table.seats[number] for number in round.awaited]
    else:
        is_broke = format_of(table).is_out_of_chips
        asked = [seat for seat in table.seats.values() if seat.sitting_out_since is None]
        awaited = [seat for seat in asked if not seat.ready and not is_broke(table, seat.player_id)]
    here = sum(seat.away_since is None for seat in asked)
    answered = here - sum(seat.away_since is None for seat in awaited)
    if answered >= clocks.NEARLY_ALL * here:
        table.deadline, table.overtime = ends_at, not round
        change.events.append(Event("last_call"))
