"""One round from given cards and decisions, at a table like any other."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from upcard.cards import Card
from upcard.cards.shoe import Shoe
from upcard.protocol.bodies import TableRequest
from upcard.protocol.reading import read_command
from upcard.protocol.refusals import Code, Refusal
from upcard.protocol.views import PlayerView, TableView
from upcard.table.catalogue import open_table
from upcard.table.commands.apply import apply
from upcard.table.model.state import Table
from upcard.table.play.offers import seat_actions, turn_actions
from upcard.table.play.turns import turn_id_of
from upcard.table.view import view
from upcard.words import either, say


def play_round(
    request: TableRequest,
    cards: Sequence[Card],
    bets: Sequence[float | None],
    actions: Sequence[str],
) -> TableView:
    """The view at the end, or at the first decision for which no action is left.

    There is a seat for each bet. None is the smallest bet, if the game has chips.
    """
    table = open_table(request, None, Random(0))
    table.turn_seconds = None
    table.shoe = Shoe.of(cards)
    repeated = [card for card, times in Counter(cards).items() if times > 1]
    if repeated and table.game.needs_distinct_cards:
        raise Refusal(
            Code.BAD_REQUEST, say("script-card-twice", preset=table.preset, card=str(repeated[0]))
        )

    for seat, bet in enumerate(bets):
        table = _do(table, seat, "sit")
        if bet is not None or table.rules.has_chips:
            table = _do(table, seat, "bet", amount=table.rules.min_bet if bet is None else bet)
    for seat in table.seats:
        table = _do(table, seat, "ready")
    for position, action in enumerate(actions, start=1):
        table = _decide(table, action, position)
    return view(table)


def _decide(table: Table, action: str, position: int) -> Table:
    if not table.round_in_play:
        raise Refusal(Code.ILLEGAL_ACTION, say("script-too-late", position=position, action=action))
    offers = {
        number: turn_actions(table, number) or seat_actions(table, seat)
        for number, seat in table.seats.items()
    }
    seat, offered = next((seat, offered) for seat, offered in offers.items() if offered)
    if action not in offered:
        raise Refusal(
            Code.ILLEGAL_ACTION,
            say(
                "script-not-allowed",
                position=position,
                action=action,
                seat=seat,
                offered=either(offered),
            ),
        )
    return _do(table, seat, action)


def _do(table: Table, seat: int, verb: str, **fields: object) -> Table:
    turn_id = turn_id_of(table, table.seats[seat]) if seat in table.seats else 0
    command = read_command({"do": verb, "round": 1, "turn": turn_id, **fields})
    # A shoe that would have to be shuffled is refused below, so the randomness never counts.
    table = apply(table, PlayerView(str(seat), f"Seat {seat}"), command, 0, Random(0)).table
    if table.round and table.shoe and (table.round.void or table.shoe.ran_out):
        raise Refusal(Code.BAD_REQUEST, say("script-too-few-cards", count=table.shoe.size))
    return table
