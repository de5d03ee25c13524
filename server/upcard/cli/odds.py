from __future__ import annotations

from contextlib import suppress
from json import dumps
from typing import TYPE_CHECKING, Annotated

from typer import Option

from upcard.cli.failure import Failure
from upcard.cli.game_options import JsonOption, PresetOption, RuleOptions, given_rules, words

if TYPE_CHECKING:
    from upcard.strategy import Advice


def odds(
    hand: Annotated[str, Option(metavar="CARDS", help='Your cards, such as "T 6".')],
    upcard: Annotated[
        str, Option(metavar="CARD", help="The dealer's card. In open, the dealer's whole hand.")
    ] = "",
    preset: PresetOption = "vegas",
    rule: RuleOptions = None,
    unseen: Annotated[
        str | None,
        Option(
            metavar="A,2,3,4,5,6,7,8,9,T",
            help="How many of each card are unseen, the hole card among them. "
            "By default, the rest of a full shoe.",
        ),
    ] = None,
    json: JsonOption = False,
) -> None:
    """Work out what each move is worth, exactly."""
    from upcard.games.blackjack.actions import Action
    from upcard.strategy import Impossible, TooFewCards, situation
    from upcard.strategy.action_values import insurance_odds
    from upcard.strategy.advice import advise_exactly
    from upcard.strategy.values import ACE
    from upcard.table.catalogue import chosen_game

    name, rules = chosen_game(preset, given_rules(rule, preset))
    counts = None if unseen is None else [*map(_count, words(unseen))]
    try:
        sight = situation(_values(hand), _values(upcard), name, rules, counts)
        advice = advise_exactly(sight)
    except (Impossible, TooFewCards) as error:
        raise Failure(str(error)) from None

    insurance = None
    if rules.insurance and sight.upcard == ACE and len(sight.hand) == 2:
        insurance = insurance_odds(sight.unseen).ev[Action.INSURE]
    if json:
        extras = {"bust": advice.bust, "insurance": insurance, "reason": advice.reason}
        print(dumps({"best": advice.best, "ev": advice.ev, **extras}))
    else:
        print(_in_words(advice, insurance))


def _values(typed: str) -> list[int]:
    return [value for word in words(typed) for value in _word_values(word)]


def _word_values(word: str) -> list[int]:
    """A rank (`T`, `10`, `king`), a whole card (`10h`), or ranks run together (`A7`)."""
    from upcard.cards import Card, Suit
    from upcard.games.blackjack.totals import POINTS

    with suppress(ValueError):
        return [POINTS[Card(Suit.SPADES, word)]]
    with suppress(ValueError):
        return [POINTS[Card.parse(word)]]
    with suppress(ValueError):
        return [POINTS[Card(Suit.SPADES, rank)] for rank in word.replace("10", "T")]
    raise Failure(f"{word!r} is not a card: expected A, 2 to 10, T, J, Q or K.")


def _count(typed: str) -> int:
    from upcard.games.typed_numbers import read_whole

    if (count := read_whole(typed)) is None:
        raise Failure(f"--unseen takes ten whole numbers, and {typed!r} is not one.")
    return count


def _in_words(advice: Advice, insurance: float | None) -> str:
    ranked = sorted(advice.ev.items(), key=lambda move: (move[0] is not advice.best, -move[1]))
    lines = [f"{action:<10} {value:+.4f}" for action, value in ranked]
    lines.append(advice.reason)
    if insurance is not None:
        lines.append(f"Insurance, when it was offered, was worth {insurance:+.4f}.")
    return "\n".join(lines)
