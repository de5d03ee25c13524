"""The public view of a table, built field by field: what is not named here stays secret."""

from upcard.games.presets import PRESETS
from upcard.games.round import PlayerHand
from upcard.protocol.views import DealerView, HandView, PlayerView, SeatView, TableView, TurnView
from upcard.table.actions import seat_actions, turn_actions
from upcard.table.state import Seat, Table


def view(table: Table) -> TableView:
    in_play = table.round_in_play is not None
    return TableView(
        name=table.name,
        private=table.private,
        phase="playing" if in_play else "waiting",
        round=table.round_number,
        preset=table.preset,
        rules=PRESETS[table.preset].shown(table.rules),
        turn_seconds=table.turn_seconds,
        deadline=None if in_play else table.deadline,
        turn=_turn(table),
        dealer=_dealer(table),
        seats=[_seat(table, seat) for seat in table.seats.values()],
    )


def _turn(table: Table) -> TurnView | None:
    turn = table.round.turn if table.round else None
    if turn is None:
        return None
    actions = turn_actions(table, turn.seat)
    return TurnView(table.turn_id, turn.seat, turn.hand, actions, table.deadline)


def _dealer(table: Table) -> DealerView:
    face_up = table.round.dealer if table.round else ()
    cards: list[str | None] = [card.code for card in face_up]
    if table.round and table.round.hole:
        cards.append(None)
    reading = table.game.read(face_up)
    return DealerView(cards, reading.total, reading.soft)


def _seat(table: Table, seat: Seat) -> SeatView:
    member = table.members[seat.player_id]
    box = table.round.boxes[seat.number] if table.round and seat.dealt_in else None
    return SeatView(
        seat=seat.number,
        player=PlayerView(seat.player_id, member.name),
        ready=seat.ready,
        sitting_out=seat.sitting_out,
        leaving=seat.leaving,
        actions=seat_actions(table, seat),
        chips=None,
        next_bet=None,
        insurance=None,
        net=None,
        hands=[_hand(table, hand) for hand in box.hands] if box else [],
        score=member.score,
    )


def _hand(table: Table, hand: PlayerHand) -> HandView:
    reading = table.game.read(hand.cards)
    codes = [card.code for card in hand.cards]
    return HandView(codes, reading.total, reading.soft, None, hand.outcome)
