from __future__ import annotations

import re
from typing import TYPE_CHECKING, Annotated

from typer import Option

from upcard.cli.failure import Failure
from upcard.cli.game_options import JsonOption, PresetOption, RuleOptions, given_rules, words

if TYPE_CHECKING:
    from upcard.protocol.views import DealerView, HandView, TableView

_SHORT_ACTIONS = {"h": "hit", "s": "stand", "d": "double", "p": "split", "r": "surrender"}
# Commas or spaces separate bets, except before a 0: 1,000 is one bet, and 100,200 is two.
_BET = re.compile(r"[^, \t\n]+(?:[, ]0\d\d\b)*")


def deal(
    cards: Annotated[str, Option(help='The cards in dealing order, such as "SA HT 9d".')],
    preset: PresetOption = "classic",
    rule: RuleOptions = None,
    seats: Annotated[int | None, Option(help="How many play. One by default.")] = None,
    bets: Annotated[str | None, Option(help="Each seat's bet, such as 10,25.")] = None,
    actions: Annotated[str, Option(help='The decisions in order, such as "hit stand".')] = "",
    json: JsonOption = False,
) -> None:
    """Play one round from the given cards."""
    import msgspec

    from upcard.cards import parse_cards
    from upcard.games.presets import find_preset
    from upcard.protocol.bodies import TableRequest
    from upcard.table.commands.scripted import play_round

    try:
        stacked = parse_cards(cards)
    except ValueError as error:
        raise Failure(f"{error}.") from None
    decisions = [_SHORT_ACTIONS.get(action, action) for action in words(actions.lower())]
    request = TableRequest(preset, rules=given_rules(rule, preset))
    table = play_round(
        request, stacked, _bets(seats, bets, find_preset(preset).game.seats), decisions
    )
    print(msgspec.json.encode(table).decode() if json else _in_words(table))


def _bets(seats: int | None, typed: str | None, most: int) -> list[float | None]:
    bets = None if typed is None else _amounts(typed)
    if seats is None:
        seats = 1 if bets is None else len(bets)
    if not 1 <= seats <= most:
        raise Failure(f"A table has 1 to {most} seats, each with one bet, not {seats}.")
    if bets is not None and len(bets) != seats:
        raise Failure(f"--seats is {seats}, but --bets names {len(bets)}.")
    return bets or [None] * seats


def _amounts(typed: str) -> list[float | None]:
    from upcard.games.typed_numbers import read_number

    amounts: list[float | None] = []
    for bet in _BET.findall(typed):
        if (amount := read_number(bet)) is None:
            raise Failure(f"The bet {bet!r} is not a number.")
        amounts.append(amount)
    return amounts


def _in_words(table: TableView) -> str:
    from upcard.terminal.words import dealer_has_blackjack, either

    blackjack = dealer_has_blackjack(table)
    lines = []
    if table.dealer:
        lines.append(f"Dealer: {_cards(table.dealer)}{', blackjack' if blackjack else ''}")
    for seat in table.seats:
        for index, hand in enumerate(seat.hands, start=1):
            label = f", hand {index}" if len(seat.hands) > 1 else ""
            bet = f"bet {hand.bet}" if hand.bet else None
            details = filter(None, [_cards(hand), bet, hand.outcome])
            lines.append(f"{seat.player.name}{label}: {', '.join(details)}")
        if seat.insurance:
            result = "" if table.phase != "waiting" else ", paid" if blackjack else ", lost"
            lines.append(f"  insurance {seat.insurance}{result}")
        if seat.net is not None and table.phase == "waiting":
            lines.append(f"  net {seat.net:+}, leaving {seat.chips} chips")
    if on_turn := [(seat.seat, seat.turn.actions) for seat in table.seats if seat.turn]:
        lines += [f"Seat {number} may now {either(actions)}." for number, actions in on_turn]
    elif table.phase == "insurance":
        asked = next(seat for seat in table.seats if "insure" in seat.actions)
        lines.append(f"Seat {asked.seat} may now insure or decline.")
    return "\n".join(lines)


def _cards(hand: HandView | DealerView) -> str:
    worth = hand.name or f"{'soft ' if hand.soft else ''}{hand.total}"
    return f"{' '.join(card or '??' for card in hand.cards)} ({worth})"
