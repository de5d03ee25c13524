"""Every two-card hand against every upcard, off the top of a full shoe."""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np
from msgspec import Struct

from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.options import may_double
from upcard.games.rules import Rules
from upcard.strategy.exact.dealer import Floats
from upcard.strategy.exact.hands import Hands
from upcard.strategy.exact.splits import split
from upcard.strategy.values import (
    VALUES,
    Cards,
    Counts,
    chance_of_two,
    full_shoe,
    is_soft,
    is_two_card_21,
    total,
    without,
)


class Opening(Struct, frozen=True):
    """Figures are by upcard, ace first, and are multiplied by the chance of the whole deal."""

    hand: Cards
    values: dict[Action, Floats]
    lost_at_the_peek: Floats
    # The chance that the deal comes, and gets past the peek.
    played: Floats


@lru_cache(maxsize=4)
def openings(rules: Rules, deck: Counts) -> list[Opening]:
    shoe = full_shoe(rules.decks, deck)
    hands = Hands(rules, VALUES, shoe, held=())
    found = []
    for hand in combinations_with_replacement(VALUES, 2):
        chance = chance_of_two(shoe, *hand)
        values = {
            action: chance * joint for action, joint in _values(rules, shoe, hands, hand).items()
        }
        can_lose = rules.hole_card == "peek" and not is_two_card_21(hand)
        lost = chance * can_lose * hands.dealer_natural(*hand)
        found.append(Opening(hand, values, lost, chance * hands.played(*hand)))
    return found


def expected_gain(rules: Rules, deck: Counts) -> float:
    return sum(
        float((np.max(list(opening.values.values()), axis=0) - opening.lost_at_the_peek).sum())
        for opening in openings(rules, deck)
    )


def _values(rules: Rules, shoe: Counts, hands: Hands, hand: Cards) -> dict[Action, Floats]:
    if is_two_card_21(hand):
        return {Action.STAND: hands.natural(*hand)}
    values = {Action.STAND: hands.stand(*hand), Action.HIT: hands.hit(*hand)}
    if may_double(rules, total(hand), is_soft(hand)):
        values[Action.DOUBLE] = hands.double(*hand)
    if hand[0] == hand[1] and rules.max_hands > 1:
        values[Action.SPLIT] = split(rules, VALUES, without(shoe, hand), hand[0])
    if rules.surrender:
        values[Action.SURRENDER] = hands.surrender(*hand)
    return values
