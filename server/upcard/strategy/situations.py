"""A decision that is described, not dealt."""

from collections.abc import Sequence

from upcard.cards import Card, Suit
from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.options import options
from upcard.games.blackjack.totals import BEST_TOTAL
from upcard.games.game import Variant
from upcard.games.presets import find_preset
from upcard.games.round import Box, PlayerHand
from upcard.games.rules import Rules
from upcard.strategy.sight import Sight, deck_of, total_in, variant_of
from upcard.strategy.values import (
    ACE,
    COMPLETES_NATURAL,
    VALUES,
    Cards,
    Counts,
    TooFewCards,
    dealer_stands,
    full_shoe,
    is_two_card_21,
    label,
    total,
    without,
)


class Impossible(ValueError):
    """No table could come to this decision. The message says why."""


def rules_for(preset: str = "vegas", **changes: object) -> Rules:
    """A preset's rules, with some changed. A wrong name or value is a ValueError."""
    return find_preset(preset).with_rules(changes)


def situation(
    hand: Sequence[int],
    dealer: Sequence[int],
    preset: str = "vegas",
    rules: Rules | None = None,
    unseen: Sequence[int] | None = None,
) -> Sight:
    """The turn of an unsplit hand, after the peek. Cards are values: 1 for an ace, up to 10.

    `dealer` is the upcard; in `open` the finished hand; in `solo` nothing. `unseen` is ten counts,
    aces first, with the hole card still in. By default it is the rest of a full shoe.
    """
    found = find_preset(preset)
    rules = rules or found.rules
    variant, deck = variant_of(found.game), deck_of(found.game)
    if variant is None:
        lacks = "are no exact odds for" if found.game.actions else "is nothing to decide in"
        raise Impossible(f"There {lacks} {found.name}.")
    hand, dealer = tuple(sorted(hand)), tuple(dealer)
    if not set(hand + dealer) <= set(VALUES):
        raise Impossible("A card's value is 1 for an ace, up to 10.")
    _check_hand(variant, hand)
    _check_dealer(variant, rules, dealer)
    left = _rest_of_shoe(full_shoe(rules.decks, deck), hand + dealer)
    if unseen is not None:
        left = _checked(tuple(unseen), left)
    if variant is Variant.STANDARD and rules.hole_card == "peek":
        _check_peek(dealer[0], left)
    return Sight(variant, rules, hand, dealer, left, _actions(variant, rules, hand), deck=deck)


def _actions(variant: Variant, rules: Rules, hand: Cards) -> tuple[Action, ...]:
    if total_in(variant, hand) == BEST_TOTAL:
        return (Action.STAND,)
    if variant is Variant.SOLO:
        return Action.HIT, Action.STAND
    cards = tuple(Card(Suit.SPADES, label(value)) for value in hand)
    return options(rules, Box((PlayerHand(cards),)), 0)


def _check_hand(variant: Variant, hand: Cards) -> None:
    if len(hand) < 2:
        raise Impossible(f"A hand has at least two cards, not {len(hand)}.")
    if total_in(variant, hand) > BEST_TOTAL:
        raise Impossible(f"That hand is bust: it makes {total_in(variant, hand)}.")


def _check_dealer(variant: Variant, rules: Rules, dealer: Cards) -> None:
    if variant is Variant.SOLO and dealer:
        raise Impossible("This game has no dealer, and so no upcard.")
    if variant is Variant.STANDARD and len(dealer) != 1:
        raise Impossible(f"The dealer shows one upcard, not {len(dealer)}.")
    if variant is Variant.OPEN:
        if not dealer_stands(sum(dealer), ACE in dealer, rules.hit_soft_17):
            raise Impossible("Here the dealer plays first: give the finished hand, such as T 8.")
        if total(dealer) > BEST_TOTAL or is_two_card_21(dealer):
            raise Impossible("That dealer's hand ends the round before anyone decides.")


def _rest_of_shoe(full: Counts, shown: Cards) -> Counts:
    for value, held in zip(VALUES, full, strict=True):
        if shown.count(value) > held:
            raise Impossible(
                f"The shoe holds {held} cards of rank {label(value)}, not {shown.count(value)}."
            )
    return without(full, shown)


def _checked(unseen: Counts, rest_of_shoe: Counts) -> Counts:
    if len(unseen) != len(VALUES):
        raise Impossible(f"The unseen cards are ten counts, from aces to tens, not {len(unseen)}.")
    for value, count, most in zip(VALUES, unseen, rest_of_shoe, strict=True):
        if not 0 <= count <= most:
            raise Impossible(
                f"This shoe leaves 0 to {most} cards of rank {label(value)} unseen, not {count}."
            )
    if not any(unseen):
        raise TooFewCards
    return unseen


def _check_peek(upcard: int, unseen: Counts) -> None:
    completes_natural = COMPLETES_NATURAL.get(upcard)
    if completes_natural and unseen[completes_natural - 1] == sum(unseen):
        raise Impossible(
            "Every unseen card gives the dealer a natural, so the hand is never played."
        )
