"""Coming, queueing, going and sitting out."""

from upcard.protocol.fields import BadField
from upcard.protocol.refusals import Code, Refusal
from upcard.table.model.change import Change
from upcard.table.model.state import Seat, Table
from upcard.table.play import rounds, shoes

LONGEST_QUEUE = 50


def sit(change: Change, player_id: str, wanted: int | None) -> None:
    table = change.table
    own = table.seat_of(player_id)
    if own and own.leaving:
        change.update_seat(own.number, leaving=False)
        return
    _check_welcome(table, player_id)
    if wanted is None:
        _make_room(change)
    check_free(table, wanted)
    give_seat(change, player_id, wanted)


def check_free(table: Table, wanted: int | None) -> None:
    if wanted in table.seats:
        raise Refusal(Code.SEAT_TAKEN, "That seat is taken.")
    if wanted is not None and wanted >= table.game.seats:
        raise BadField("seat", f"Choose a seat from 0 to {table.game.seats - 1}.")
    if len(table.seats) == table.game.seats:
        raise Refusal(Code.TABLE_FULL, f"All {table.game.seats} seats are taken.")


def join_queue(change: Change, player_id: str) -> None:
    table = change.table
    _check_welcome(table, player_id)
    if player_id not in table.queue and len(table.queue) >= LONGEST_QUEUE:
        raise Refusal(Code.TABLE_FULL, f"{LONGEST_QUEUE} people are waiting already.")
    table.queue = {**table.queue, player_id: None}


def quit_queue(change: Change, player_id: str) -> None:
    if player_id in change.table.queue:
        _unlist(change, player_id)
        shoes.withdraw(change, player_id)


def _unlist(change: Change, player_id: str) -> None:
    queue = change.table.queue
    change.table.queue = {id: away_since for id, away_since in queue.items() if id != player_id}


def seat_the_queue(change: Change) -> None:
    """Someone whose connection is lost keeps their place a while, but holds nobody up."""
    table = change.table
    for player_id, away_since in table.queue.items():
        if away_since is None and not table.locked:
            _make_room(change)
            if len(table.seats) < table.game.seats:
                give_seat(change, player_id, None)


def leave(change: Change, seat: Seat) -> None:
    """A hand that was dealt is played out and counted, so its seat is kept until then."""
    if seat.dealt_in and change.table.round_in_play:
        change.update_seat(seat.number, leaving=True)
        rounds.answer_for_absentees(change)
    else:
        rounds.vacate(change, seat)


def clear_seats(change: Change) -> None:
    for number in list(change.table.seats):
        if seat := change.table.seats.get(number):
            leave(change, seat)


def sit_out(change: Change, seat: Seat) -> None:
    """From the next deal on."""
    in_round = seat.ready and change.table.round_in_play is not None
    change.update_seat(
        seat.number, sitting_out_since=change.now, ready=in_round, timeouts=0, missed_deals=0
    )
    change.announce("sit_out", seat)


def _check_welcome(table: Table, player_id: str) -> None:
    if table.seat_of(player_id):
        raise Refusal(Code.ALREADY_SEATED, "You already have a seat at this table.")
    if table.locked and player_id != table.acting_host:
        raise Refusal(Code.LOCKED, "The host has locked the seats.")


def _make_room(change: Change) -> None:
    """At a full table, a bot with no hand in play gives up its seat."""
    table = change.table
    if len(table.seats) == table.game.seats:
        for seat in reversed(table.seats.values()):
            if table.is_bot(seat) and not (seat.dealt_in and table.round_in_play):
                rounds.vacate(change, seat)
                return


def give_seat(change: Change, player_id: str, number: int | None) -> None:
    table = change.table
    if number is None:
        number = min(set(range(table.game.seats)) - table.seats.keys())
    seat = Seat(number, player_id)
    table.seats = dict(sorted({**table.seats, number: seat}.items()))
    _unlist(change, player_id)
    if table.host_id is None and not table.of_the_house and not table.is_bot(seat):
        table.host_id = player_id
    change.announce("sit", seat)
