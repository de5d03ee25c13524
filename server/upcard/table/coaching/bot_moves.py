"""Which bot is due, and what it commands."""

from msgspec import Struct

from upcard.games.chips import CHIP
from upcard.protocol.commands import Command
from upcard.protocol.reading import read_command
from upcard.protocol.views import PlayerView
from upcard.strategy.sight import Sight
from upcard.strategy.styles import plain_choice, wager
from upcard.table.coaching.sights import count_at, sight_of
from upcard.table.model import clocks
from upcard.table.model.state import Seat, Table
from upcard.table.play import rounds
from upcard.table.play.offers import seat_actions


class BotMove(Struct, frozen=True):
    """With a `sight`, the bot has a decision to make, and `command` needs the action chosen."""

    bot: PlayerView
    key: str
    style: str
    pause: float
    fields: dict[str, object]
    sight: Sight | None = None

    def command(self, action: str | None = None) -> Command:
        return read_command(self.fields | ({"do": str(action)} if action else {}))


def next_bot_move(table: Table, watched: bool) -> BotMove | None:
    if (seat := _seat_due(table, watched)) is None:
        return None
    if round := table.round_in_play:
        if action := plain_choice(table.game, table.rules, round, seat.number):
            return _move(table, seat, {"do": str(action)})
        return _move(table, seat, {}, sight_of(table, seat))
    return _move(table, seat, _before_the_deal(table, seat))


def default_bot_move(table: Table, watched: bool) -> BotMove | None:
    """A move that takes no strategy: what a time-out would do, or the least bet."""
    if (seat := _seat_due(table, watched)) is None:
        return None
    if table.round_in_play:
        return _move(table, seat, {"do": str(rounds.default_action(table, seat))})
    offered = seat_actions(table, seat)
    if offered == ("bet",):
        return _move(table, seat, {"do": "bet", "amount": table.rules.min_bet})
    return _move(table, seat, {"do": "ready" if "ready" in offered else "rebuy"})


def _seat_due(table: Table, watched: bool) -> Seat | None:
    """Bots never start a round for people, and play among themselves only while `watched`."""
    if table.paused:
        return None
    if table.round_in_play:
        return next(filter(table.is_bot, rounds.awaited(table)), None)
    people = [seat for seat in table.people() if not seat.sitting_out]
    if not (any(seat.ready for seat in people) if people else watched):
        return None
    return next(
        (seat for seat in table.seats.values() if table.is_bot(seat) and not seat.ready), None
    )


def _before_the_deal(table: Table, seat: Seat) -> dict[str, object]:
    offered = seat_actions(table, seat)
    if "bet" not in offered:
        return {"do": offered[0]}
    stack = table.stack_of(seat.player_id) / CHIP
    amount = wager(_style(table, seat), table.rules, count_at(table), stack)
    return {"do": "ready"} if amount * CHIP == seat.bet else {"do": "bet", "amount": amount}


def _move(
    table: Table, seat: Seat, fields: dict[str, object], sight: Sight | None = None
) -> BotMove:
    pause = _pause(table, fields)
    named = fields | {"round": table.round_number, "turn": table.turn_id}
    return BotMove(
        table.player(seat.player_id), table.key, _style(table, seat), pause, named, sight
    )


def _pause(table: Table, fields: dict[str, object]) -> float:
    if table.round_in_play:
        return min(clocks.BOT_THINKING_SECONDS, (table.turn_seconds or 60) / 8)
    first = fields["do"] == "ready" and not any(seat.ready for seat in table.seats.values())
    return clocks.BOT_RESTING_SECONDS if first else clocks.BOT_BETTING_SECONDS


def _style(table: Table, seat: Seat) -> str:
    return table.members[seat.player_id].style or ""
