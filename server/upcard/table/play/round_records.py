"""A finished round as a record, and a record as a round."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from upcard.cards import Card
from upcard.cards.shoe import Shoe
from upcard.games.chips import CHIP, shown_as
from upcard.games.felt import Felt
from upcard.games.presets import PRESETS, find_preset
from upcard.games.replay import replay
from upcard.games.round import Box, Round
from upcard.games.rules import Rules
from upcard.protocol.history import Dealing, HandRecord, RoundRecord, SeatRecord
from upcard.table.model.state import Table

_UNUSED = Random(0)
# docs/fairness.md says how these are dealt, so a checker takes no server's word for it.
_PUBLISHED = {"classic", "vegas", "downtown", "european", "party", "open", "solo", "showdown"}


def dealing_of(preset: str, rules: Rules) -> Dealing | None:
    if preset in _PUBLISHED:
        return None
    game = PRESETS[preset].game
    deal = game.opening(rules)
    return Dealing(
        deck=[card.code for card in game.deck],
        decks=rules.decks,
        passes=deal.passes,
        dealer_cards=deal.dealer_cards,
        dealer_draws_first=deal.dealer_draws_first,
        sorts_hands=deal.sorts_hands,
        draws={str(name): one.draws for name, one in game.actions.items() if one.draws},
        discards={str(name): one.discards for name, one in game.actions.items() if one.discards},
    )


def round_record(table: Table, now: float) -> RoundRecord | None:
    """The record of the round that has just ended. None if its shoe had no commitment."""
    round, shoe, log = table.round, table.shoe, table.log
    if not (round and shoe and log and table.commitment):
        return None
    players = {number: table.seats[number].player_id for number in round.boxes}
    return RoundRecord(
        number=table.round_number,
        at=now,
        shoe=table.commitment.number,
        position=log.position,
        preset=table.preset,
        rules=PRESETS[table.preset].shown(table.rules),
        cards=shoe.codes_on_table(),
        decisions=log.decisions,
        dealer=[card.code for card in round.dealer],
        void=round.void,
        seats=[
            seat_record(
                number, id, table.participants[id].style, log.boxes[number], round, table.rules
            )
            for number, id in players.items()
        ],
    )


def seat_record(
    number: int, player_id: str, style: str | None, before: Box, round: Round, rules: Rules
) -> SeatRecord:
    amount, box, bet = shown_as(rules.has_chips), round.boxes[number], before.hands[0].bet
    return SeatRecord(
        seat=number,
        player=player_id,
        bot=style,
        bet=amount(bet),
        chips_before=amount(before.chips + bet),
        hands=[
            HandRecord([card.code for card in hand.cards], amount(hand.bet), hand.outcome)
            for hand in box.hands
        ],
        insurance=amount(box.insurance),
        net=amount(box.net),
        chips_after=amount(box.chips),
    )


def rules_of(record: RoundRecord) -> Rules:
    return find_preset(record.preset).with_rules(record.rules)


def opening_boxes(record: RoundRecord) -> dict[int, Box]:
    return {
        seat.seat: Box.betting(
            round((seat.bet or 0) * CHIP), round((seat.chips_before or 0) * CHIP)
        )
        for seat in sorted(record.seats, key=lambda seat: seat.seat)
    }


def play_again(record: RoundRecord, rules: Rules) -> Iterator[Felt]:
    """From the record's own cards. With no discards, there is nothing to reshuffle."""
    shoe = Shoe.of(map(Card.parse, record.cards))
    decisions = [(decision.seat, decision.action) for decision in record.decisions]
    game = find_preset(record.preset).game
    # They are listed as they were drawn, from whichever lane.
    opening = replace(game.opening(rules), lanes=False)
    return replay(game, rules, shoe, _UNUSED, opening_boxes(record), decisions, opening)
