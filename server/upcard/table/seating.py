"""Coming, going and sitting out."""

from upcard.protocol.commands import SEATS
from upcard.protocol.refusals import Code, Refusal
from upcard.table import rounds
from upcard.table.change import Change
from upcard.table.state import Seat


def sit(change: Change, player_id: str, wanted: int | None) -> None:
    table = change.table
    if own := table.seat_of(player_id):
        if not own.leaving:
            raise Refusal(Code.ALREADY_SEATED, "You already have a seat at this table.")
        change.update_seat(own.number, leaving=False)
        return
    if wanted in table.seats:
        raise Refusal(Code.SEAT_TAKEN, "That seat is taken.")
    free = [number for number in range(SEATS) if number not in table.seats]
    if not free:
        raise Refusal(Code.TABLE_FULL, f"All {SEATS} seats are taken.")
    seat = Seat(free[0] if wanted is None else wanted, player_id)
    table.seats = dict(sorted({**table.seats, seat.number: seat}.items()))
    table.host_id = table.host_id or player_id
    change.announce("sit", seat)


def leave(change: Change, seat: Seat) -> None:
    """A hand that was dealt is played out and counted, so its seat is kept until then."""
    if seat.dealt_in and change.table.round_in_play:
        change.update_seat(seat.number, leaving=True)
        rounds.answer_for_absentees(change)
    else:
        rounds.vacate(change, seat)


def sit_out(change: Change, seat: Seat) -> None:
    change.update_seat(seat.number, sitting_out_since=change.now, timeouts=0, missed_deals=0)
    change.announce("sit_out", seat)
