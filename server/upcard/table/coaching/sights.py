"""What a player could see at a table: all that the coach and the bots are given."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from upcard.cards.shoe import Shoe
from upcard.games.replay import replay
from upcard.games.round import Action, PlayerHand
from upcard.strategy.counting import Count, count, hi_lo
from upcard.strategy.sight import Sight, shown_cards, sight
from upcard.table.model.state import Seat, Table
from upcard.table.play import shoes


class PastDecision(Struct, frozen=True):
    sight: Sight
    hand: PlayerHand
    action: Action


def sight_of(table: Table, seat: Seat) -> Sight:
    assert table.round is not None
    assert table.shoe is not None
    return sight(table.preset, table.rules, table.round, table.shoe, seat.number)


def count_at(table: Table) -> Count:
    return count(table.rules, table.round, None if shoes.is_due(table) else table.shoe)


def count_before_shuffle(table: Table) -> int | None:
    """Where the running count ended, if the round on the felt was the last of its shoe."""
    if table.round and table.shoe and shoes.is_due(table):
        return hi_lo(shown_cards(table.round, table.shoe))
    return None


def past_decisions(table: Table, seat: Seat) -> Iterator[PastDecision]:
    """The seat's decisions in the last round, each with what it could see at the time."""
    log, shoe, commitment = table.log, table.shoe, table.commitment
    if not (log and shoe and commitment):
        return
    order = shoes.fresh_shoe(commitment, table.rules.decks) if shoe.ran_out else shoe
    start = Shoe(order.codes, log.position, log.position)
    decisions = [(decision.seat, decision.action) for decision in log.decisions]
    reshuffle = shoes.reshuffle(table, Random())
    felts = replay(table.game, table.rules, start, reshuffle, log.boxes, decisions)
    for (number, action), felt in zip(decisions, felts, strict=False):
        if number == seat.number:
            seen = sight(table.preset, table.rules, felt.round(), felt.shoe, number)
            hand = felt.hand(number, felt.turn.hand if felt.turn else 0)
            yield PastDecision(seen, hand, Action(action))
