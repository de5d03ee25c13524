"""From the deal to the settlement: the table's side of a round."""

from upcard.cards.shoe import Shoe
from upcard.games.felt import Felt
from upcard.games.round import Action, Box, Outcome, Round, Stage, Step, StepKind
from upcard.protocol.views import Event, Score
from upcard.table import clocks
from upcard.table.change import Change
from upcard.table.state import Seat


def deal_when_ready(change: Change) -> None:
    """Between rounds: deal if nobody is awaited, and count down while somebody is ready."""
    table = change.table
    if table.round_in_play:
        return
    playing = [seat.ready for seat in table.seats.values() if not seat.sitting_out]
    if not any(playing):
        table.deadline = None
    elif all(playing):
        deal(change)
    elif table.deadline is None:
        table.deadline = change.now + clocks.COUNTDOWN_SECONDS


def deal(change: Change) -> None:
    table = change.table
    change.events.append(Event("deal"))
    if table.shoe is None or table.shoe.is_spent(table.rules.penetration):
        table.shoe = Shoe.shuffled(table.rules.decks, change.rng)
        change.events.append(Event(StepKind.SHUFFLE))
    table.shoe = table.shoe.swept()

    boxes = {}
    for seat in table.seats.values():
        change.update_seat(seat.number, dealt_in=seat.ready)
        if seat.ready:
            boxes[seat.number] = Box()
    felt = _felt(change, Round(Stage.PLAYING, boxes))
    table.game.deal(felt)
    _carry_on(change, felt)


def act(change: Change, seat_number: int, action: Action) -> None:
    """Carry out an action that the game offers."""
    round = change.table.round
    assert round is not None
    felt = _felt(change, round)
    hand = round.turn.hand if round.turn else None
    felt.steps.append(Step(StepKind.ACTION, seat_number, hand, action=action))
    change.table.game.act(felt, seat_number, action)
    _carry_on(change, felt)


def answer_for_absentees(change: Change) -> None:
    """Nobody waits for a player who has left or sits out."""
    round = change.table.round_in_play
    if round and round.turn:
        seat = change.table.seats[round.turn.seat]
        if seat.leaving or seat.sitting_out:
            act(change, seat.number, Action.STAND)


def wind_clock(change: Change) -> None:
    """Give whoever the round waits for their whole time."""
    change.table.deadline = change.now + change.table.turn_seconds


def vacate(change: Change, seat: Seat) -> None:
    change.announce("leave", seat)
    del change.table.seats[seat.number]


def _felt(change: Change, round: Round) -> Felt:
    table = change.table
    assert table.shoe is not None
    return Felt(table.rules, round, table.shoe, change.rng, table.game.read)


def _carry_on(change: Change, felt: Felt) -> None:
    table = change.table
    table.round, table.shoe = felt.round(), felt.shoe
    change.events += map(_event, felt.steps)
    if felt.stage is Stage.OVER:
        _finish(change, table.round)
        return
    table.turn_id += 1
    wind_clock(change)
    answer_for_absentees(change)


def _finish(change: Change, round: Round) -> None:
    table = change.table
    for number, box in round.boxes.items():
        seat = change.update_seat(number, ready=False)
        score = _score(box)
        change.update_member(seat.player_id, score=table.members[seat.player_id].score + score)
        change.results.append((seat.player_id, score))
        if seat.leaving:
            vacate(change, seat)
    table.round_number += 1
    table.deadline = None


def _score(box: Box) -> Score:
    outcomes = [hand.outcome for hand in box.hands]
    wins = outcomes.count(Outcome.WIN) + outcomes.count(Outcome.BLACKJACK)
    pushes = outcomes.count(Outcome.PUSH)
    return Score(wins, pushes, len(outcomes) - wins - pushes)


def _event(step: Step) -> Event:
    card = step.card.code if step.card else None
    total, soft = step.reading.total, step.reading.soft
    return Event(step.kind, step.seat, step.hand, card, total, soft, step.action, step.outcome)
