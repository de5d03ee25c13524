"""What a seat may do. The view offers exactly these, and `apply` accepts exactly these."""

from upcard.games.chips import CHIP
from upcard.table.state import Seat, Table


def turn_actions(table: Table, seat_number: int) -> tuple[str, ...]:
    round = table.round
    return table.game.actions(table.rules, round, seat_number) if round and round.turn else ()


def seat_actions(table: Table, seat: Seat) -> tuple[str, ...]:
    if round := table.round_in_play:
        return () if round.turn else table.game.actions(table.rules, round, seat.number)
    if not table.rules.has_chips:
        return () if seat.ready else ("ready",)
    if table.stack_of(seat.player_id) < table.rules.min_bet * CHIP:
        return ("rebuy",)
    return ("bet", "ready") if seat.bet and not seat.ready else ("bet",)


def why_not(table: Table, seat: Seat, verb: str) -> str:
    """Why a verb is not among `seat_actions`."""
    if verb in ("insure", "decline"):
        return "No insurance is on offer to you."
    if table.round_in_play:
        return "The cards are already out."
    if verb == "ready":
        return "You are already ready." if seat.ready else "Place a bet first."
    if not table.rules.has_chips:
        return "This game has no chips."
    return (
        "You still have chips." if verb == "rebuy" else "You are out of chips: take a fresh stack."
    )
