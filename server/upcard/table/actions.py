"""What a seat may do. The view offers exactly these, and `apply` accepts exactly these."""

from upcard.table.state import Seat, Table


def turn_actions(table: Table, seat_number: int) -> tuple[str, ...]:
    round = table.round_in_play
    return table.game.actions(table.rules, round, seat_number) if round else ()


def seat_actions(table: Table, seat: Seat) -> tuple[str, ...]:
    if table.round_in_play or seat.ready:
        return ()
    return ("ready",)
