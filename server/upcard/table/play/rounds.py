"""From the deal to the settlement: the table's side of a round."""

from msgspec.structs import astuple, replace

from upcard.games.felt import Felt
from upcard.games.round import Box, Round, Stage, Step, StepKind
from upcard.protocol.history import Decision
from upcard.protocol.views import Event
from upcard.table.formats import format_of, teams
from upcard.table.model import clocks, participants
from upcard.table.model.change import Change
from upcard.table.model.state import RoundLog, Seat, Table
from upcard.table.play import betting, evenings, shoes
from upcard.table.play.offers import turn_actions
from upcard.table.play.outlook import tell_outlook
from upcard.table.play.round_records import round_record
from upcard.table.play.tally import tally


def deal_when_ready(change: Change) -> None:
    """Between rounds: deal if nobody is awaited, and count down while somebody waits."""
    table, format = change.table, format_of(change.table)
    if table.paused or not table.evening.is_under_way:
        return
    active = [seat for seat in table.seats.values() if seat.sitting_out_since is None]
    is_broke = format.is_out_of_chips
    if active and all(seat.ready or is_broke(table, seat.player_id) for seat in active):
        deal(change)
        # A round can end in its own deal, and leave nobody with a chip.
        if not table.round_in_play:
            deal_when_ready(change)
    elif not any(waits_for_the_deal(table, seat) for seat in active):
        table.deadline = None
    elif table.deadline is None:
        table.deadline, table.overtime = change.now + clocks.COUNTDOWN_SECONDS, False


def waits_for_the_deal(table: Table, seat: Seat) -> bool:
    """Someone who is out of chips does too, so that no rival can hold the stage up."""
    if seat.ready:
        return True
    is_here = seat.away_since is None and not table.is_bot(seat)
    return is_here and format_of(table).is_out_of_chips(table, seat.player_id)


def deal(change: Change) -> None:
    table = change.table
    format_of(table).before_the_deal(change)
    playing = [seat for seat in table.seats.values() if seat.ready]
    if not playing:
        # Nobody has a chip to play with, so the round passes.
        table.deadline = None
        evenings.count_round(change, {})
        evenings.go_on(change)
        return
    boxes = {seat.number: Box.betting(seat.bet, table.stack_of(seat.player_id)) for seat in playing}
    betting.forget_sealed_bets(change)
    teams.fill_the_smallest(change, (seat.player_id for seat in playing))
    change.events.append(Event("deal"))
    if table.shoe is None or shoes.is_due(table):
        table.shoe = shoes.take_next(change, len(boxes))
        change.events.append(Event(StepKind.SHUFFLE))
    table.shoe = table.shoe.swept()

    for seat in table.seats.values():
        if seat.dealt_in != seat.ready or seat.unchosen:
            change.update_seat(seat.number, dealt_in=seat.ready, unchosen=())
        if not (seat.ready or seat.sitting_out or format_of(table).deals_everyone_in):
            change.announce("missed_deal", seat)
    if (
        table.commitment
        and not table.commitment.dealt_to_people
        and any(s.ready for s in table.people())
    ):
        table.commitment = replace(table.commitment, dealt_to_people=True)
    table.log = RoundLog(table.shoe.dealt, boxes)
    felt = _felt(change, Round(Stage.PLAYING, boxes))
    table.game.deal(felt)
    _carry_on(change, felt)


def act(change: Change, seat_number: int, action: str) -> None:
    """Carry out an action that the game offers."""
    round = change.table.round
    assert round is not None
    if log := change.table.log:
        decisions = (*log.decisions, Decision(seat_number, action))
        change.table.log = RoundLog(log.position, log.boxes, decisions)
    felt = _felt(change, round)
    change.table.game.act(felt, seat_number, action)
    _carry_on(change, felt)


def act_for(change: Change, seat_number: int) -> None:
    """Make the default move for a player who has made none."""
    table, seat = change.table, change.table.seats[seat_number]
    if table.log:
        change.update_seat(seat_number, unchosen=(*seat.unchosen, len(table.log.decisions)))
    act(change, seat_number, default_action(table, seat))


def answer_for_absentees(change: Change) -> None:
    """Nobody waits for a player who has left, or who has answered ahead."""
    table = change.table
    for seat in awaited(table):
        if seat.leaving or (seat.standing_ahead and _has_timed_out(table, seat)):
            act_for(change, seat.number)
            return
        if seat.standing_ahead:
            act(change, seat.number, default_action(table, seat))
            return
        if seat.move_ahead:
            change.update_seat(seat.number, move_ahead=None)
            if seat.move_ahead in turn_actions(table, seat.number):
                act(change, seat.number, seat.move_ahead)
            return


def awaited(table: Table) -> list[Seat]:
    """The seats whose answer the round waits for."""
    round = table.round_in_play
    return [table.seats[number] for number in round.awaited] if round else []


def default_action(table: Table, seat: Seat) -> str:
    assert table.round is not None
    return table.game.default_action(table.rules, table.round, seat.number)


def wind_clock(change: Change) -> None:
    """Give whoever the round waits for their whole time."""
    table = change.table
    assert table.round is not None
    seconds = table.turn_seconds
    if seconds and (longest := table.game.longest_wait(table.round)):
        seconds = min(seconds, longest)
    table.deadline = change.now + seconds if seconds and not table.paused else None
    table.overtime = False


def vacate(change: Change, seat: Seat) -> None:
    change.announce("leave", seat)
    shoes.withdraw(change, seat.player_id)
    if change.table.is_bot(seat):
        del change.table.participants[seat.player_id]
    else:
        participants.put_last(change.table, seat.player_id)
    del change.table.seats[seat.number]


def to_back_of_queue(change: Change, seat: Seat) -> None:
    vacate(change, seat)
    change.table.queue = {**change.table.queue, seat.player_id: seat.away_since}


def _has_timed_out(table: Table, seat: Seat) -> bool:
    time_out = table.participants[seat.player_id].time_out
    return time_out is not None and time_out.round == table.round_number


def _felt(change: Change, round: Round) -> Felt:
    table = change.table
    assert table.shoe is not None
    return Felt(table.rules, round, table.shoe, shoes.reshuffle(table, change.rng), table.game.read)


def _carry_on(change: Change, felt: Felt) -> None:
    table = change.table
    table.round, table.shoe = felt.round(), felt.shoe
    change.events += map(event_of, felt.steps)
    if felt.stage is Stage.OVER:
        tell_outlook(change, table.round, felt.steps)
        _finish(change, table.round)
        return
    if felt.turn:
        table.turn_id += 1
    for number in felt.turns_given:
        table.turn_id += 1
        moved_at = table.seats[number].moved_at if table.overtime else change.now
        moved_at = None if felt.has_asked else moved_at
        change.update_seat(number, turn_id=table.turn_id, moved_at=moved_at)
    # Seats that were asked together share one clock, which an answer does not restart.
    if felt.turn or felt.has_asked:
        wind_clock(change)
    answer_for_absentees(change)


def _finish(change: Change, round: Round) -> None:
    table = change.table
    if record := round_record(table, change.now):
        change.history.append(record)
    for number, box in round.boxes.items():
        seat = change.update_seat(
            number, ready=False, standing_ahead=False, move_ahead=None, moved_at=None
        )
        if not round.void:
            tally(change, seat, box)
            if box.chips < seat.bet:
                betting.drop_bet_if_wrong(change, seat)
    evenings.count_round(change, {} if round.void else round.boxes)
    for seat in [table.seats[number] for number in round.boxes]:
        if seat.leaving:
            vacate(change, seat)
        elif seat.bound_for_queue:
            to_back_of_queue(change, seat)
    table.round_number += 1
    table.deadline, table.overtime = None, False
    if table.shoe and table.shoe.is_spent(table.rules.penetration):
        shoes.retire(change, "spent")
    evenings.go_on(change)


def event_of(step: Step) -> Event:
    kind, seat, hand, card, reading, action, outcome = astuple(step)
    return Event(kind, seat, hand, card and card.code, reading.total, reading.soft, action, outcome)
