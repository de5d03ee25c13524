"""The public view of a table, built field by field: what is not named here stays secret."""

from itertools import islice

from msgspec.structs import replace

from upcard.games.chips import in_chips, shown_as
from upcard.games.presets import PRESETS
from upcard.games.round import PlayerHand, Stage
from upcard.protocol.views import (
    DealerView,
    HandView,
    Phase,
    PlayerView,
    Score,
    SeatView,
    Standing,
    TableView,
    TurnView,
)
from upcard.table.actions import seat_actions, seat_extras, turn_actions
from upcard.table.play import Play
from upcard.table.state import Seat, Table

FORMER_PLAYERS = 12

_PHASES: dict[Stage, Phase] = {
    Stage.INSURANCE: "insurance",
    Stage.PLAYING: "playing",
    Stage.OVER: "waiting",
}


def view(table: Table) -> TableView:
    phase = _PHASES[table.round.stage] if table.round else "waiting"
    return TableView(
        name=table.name,
        private=table.private,
        phase=phase,
        round=table.round_number,
        preset=table.preset,
        rules=PRESETS[table.preset].shown(table.rules),
        turn_seconds=table.turn_seconds,
        deadline=None if phase == "playing" else table.deadline,
        turn=_turn(table),
        dealer=_dealer(table),
        seats=[_seat(table, seat) for seat in table.seats.values()],
        void=table.round is not None and table.round.void,
        paused=table.paused,
        locked=table.locked,
        coach=table.coach,
        host=table.acting_host,
        queue=[table.player(player_id) for player_id in table.queue],
        muted=table.muted,
        former=_former(table) if len(table.members) > len(table.seats) else [],
    )


def view_after(before: Table, shown: TableView, play: Play, table: Table) -> TableView:
    """The same as `view(table)`, but within a phase, play leaves most as it was `shown`."""
    old, new = before.round, table.round
    if not (old and new) or old.stage is not new.stage or "round_number" in play.fields:
        return view(table)
    # Whether a seat may stand ahead depends on whose turn it is.
    first, last = (old.turn.seat, new.turn.seat) if old.turn and new.turn else (0, 0)
    seats = []
    for was in shown.seats:
        number = was.seat
        touched = (
            was.player.id in play.members
            or number in play.seats
            or first < number <= last
            or (new is not old and new.boxes.get(number) is not old.boxes.get(number))
        )
        seats.append(_seat(table, table.seats[number]) if touched else was)
    if new.turn:
        dealer = shown.dealer if new.dealer is old.dealer else _dealer(table)
        return replace(shown, seats=seats, turn=_turn(table), dealer=dealer)
    return replace(shown, seats=seats, deadline=table.deadline)


def _turn(table: Table) -> TurnView | None:
    turn = table.round.turn if table.round else None
    if turn is None:
        return None
    actions = turn_actions(table, turn.seat)
    return TurnView(table.turn_id, turn.seat, turn.hand, actions, table.deadline)


def _dealer(table: Table) -> DealerView | None:
    if not table.game.has_dealer:
        return None
    face_up = table.round.dealer if table.round else ()
    cards: list[str | None] = [card.code for card in face_up]
    if table.round and table.round.hole:
        cards.append(None)
    reading = table.game.read(face_up)
    return DealerView(cards, reading.total, reading.soft, reading.name)


def _seat(table: Table, seat: Seat) -> SeatView:
    member = table.members[seat.player_id]
    box = table.round.boxes[seat.number] if table.round and seat.dealt_in else None
    amount = shown_as(table.rules.has_chips)
    return SeatView(
        seat=seat.number,
        player=PlayerView(seat.player_id, member.name),
        bot=member.style,
        ready=seat.ready,
        sitting_out=seat.sitting_out,
        leaving=seat.leaving,
        standing_ahead=seat.standing_ahead,
        actions=seat_actions(table, seat),
        extras=seat_extras(table, seat),
        chips=amount(box.chips if box and table.round_in_play else table.stack_of(seat.player_id)),
        next_bet=amount(seat.bet),
        insurance=amount(box.insurance if box else 0),
        net=amount(box.net if box else 0),
        hands=[_hand(table, hand) for hand in box.hands] if box else [],
        score=member.score,
        gain=amount(member.gain),
        rebuys=member.rebuys,
    )


def _former(table: Table) -> list[Standing]:
    amount = shown_as(table.rules.has_chips)
    standings = (
        Standing(
            table.player(id), one.score, amount(table.stack_of(id)), amount(one.gain), one.rebuys
        )
        for id, one in reversed(table.members.items())
        if one.score != Score() and not table.seat_of(id)
    )
    return list(islice(standings, FORMER_PLAYERS))


def _hand(table: Table, hand: PlayerHand) -> HandView:
    reading = table.game.read(hand.cards)
    codes = [card.code for card in hand.cards]
    bet = in_chips(hand.bet) if hand.bet else None
    return HandView(codes, reading.total, reading.soft, bet, hand.outcome, reading.name)
