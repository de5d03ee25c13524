"""Who has won, and how much."""

from collections.abc import Sequence

from upcard.cards import Card
from upcard.games.blackjack.totals import BEST_TOTAL, is_two_card_21, total
from upcard.games.round import Box, Outcome, PlayerHand
from upcard.games.rules import Rules

NATURAL_PAYS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}
INSURANCE_PAYS = 2


def is_natural(box: Box) -> bool:
    """21 on a split hand is only 21."""
    return len(box.hands) == 1 and is_two_card_21(box.hands[0].cards)


def outcome(box: Box, hand: PlayerHand, dealer: Sequence[Card]) -> Outcome:
    """For a hand that stands, once the dealer has finished drawing."""
    if is_two_card_21(dealer):
        return Outcome.PUSH if is_natural(box) else Outcome.LOSE
    if is_natural(box):
        return Outcome.BLACKJACK
    ours, theirs = total(hand.cards), total(dealer)
    if theirs > BEST_TOTAL or ours > theirs:
        return Outcome.WIN
    return Outcome.PUSH if ours == theirs else Outcome.LOSE


def net_gain(rules: Rules, box: Box, dealer_has_natural: bool) -> int:
    net = box.insurance * (INSURANCE_PAYS if dealer_has_natural else -1)
    for hand in box.hands:
        match hand.outcome:
            case Outcome.BLACKJACK:
                paid, per = NATURAL_PAYS[rules.blackjack_pays]
                net += hand.bet * paid // per
            case Outcome.WIN:
                net += hand.bet
            case Outcome.PUSH:
                pass
            case Outcome.SURRENDER if not dealer_has_natural:
                net -= hand.bet // 2
            case _:
                net -= hand.bet
    return net
