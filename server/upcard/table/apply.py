"""A player's command, applied to a table."""

from random import Random

from msgspec.structs import replace

from upcard.games.round import Action
from upcard.protocol.commands import Bet, Command, ForRound, Leave, Move, Ready, Rebuy, Sit
from upcard.protocol.refusals import Code, Refusal
from upcard.protocol.views import PlayerView
from upcard.table import betting, rounds, seating
from upcard.table.actions import seat_actions, turn_actions, why_not
from upcard.table.change import Change
from upcard.table.state import Member, Seat, Table

RECEIPTS = 16
MOST_MEMBERS = 200


def apply(table: Table, player: PlayerView, command: Command, now: float, rng: Random) -> Change:
    change = Change(table, now, rng)
    _enrol(change.table, player, command.id)
    match command:
        case Move():
            _move(change, _seat(table, player), command)
        case ForRound():
            _outside_a_turn(change, _seat(table, player), command)
        case Sit():
            seating.sit(change, player.id, command.seat)
        case Leave():
            seating.leave(change, _seat(table, player))
        case _:
            raise Refusal(Code.UNKNOWN_COMMAND, f"A table does not take {command.verb}.")
    rounds.deal_when_ready(change)
    return change


def was_applied(table: Table, player_id: str, command: Command) -> bool:
    member = table.members.get(player_id)
    return member is not None and command.id in member.receipts


def _enrol(table: Table, player: PlayerView, command_id: str | None) -> None:
    member = table.members.pop(player.id, None) or Member(player.name)
    if command_id is not None:
        member = replace(member, receipts=(*member.receipts, command_id)[-RECEIPTS:])
    table.members[player.id] = member
    if len(table.members) > MOST_MEMBERS:
        del table.members[next(gone for gone in table.members if not table.seat_of(gone))]


def _seat(table: Table, player: PlayerView) -> Seat:
    seat = table.seat_of(player.id)
    if seat is None:
        raise Refusal(Code.NOT_SEATED, "Take a seat first.")
    return seat


def _outside_a_turn(change: Change, seat: Seat, command: ForRound) -> None:
    table = change.table
    if command.round != table.round_number:
        raise Refusal(Code.STALE_ROUND, f"This is round {table.round_number}, not {command.round}.")
    if command.verb not in seat_actions(table, seat):
        raise Refusal(Code.ILLEGAL_ACTION, why_not(table, seat, command.verb))
    match command:
        case Ready():
            change.update_seat(seat.number, ready=True, sitting_out_since=None, missed_deals=0)
        case Bet():
            betting.bet(change, seat, command.amount)
        case Rebuy():
            betting.rebuy(change, seat)
        case _:
            rounds.act(change, seat.number, Action(command.verb))


def _move(change: Change, seat: Seat, command: Move) -> None:
    table = change.table
    if command.turn != table.turn_id or not table.round_in_play:
        raise Refusal(Code.STALE_TURN, "That decision is no longer open.")
    offered = turn_actions(table, seat.number)
    if not offered:
        raise Refusal(Code.NOT_YOUR_TURN, "It is not your turn.")
    if command.verb not in offered:
        raise Refusal(Code.ILLEGAL_ACTION, f"You may {' or '.join(offered)}, not {command.verb}.")
    if seat.timeouts:
        change.update_seat(seat.number, timeouts=0)
    rounds.act(change, seat.number, Action(command.verb))
