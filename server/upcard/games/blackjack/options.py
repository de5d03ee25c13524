"""What a hand may do."""

from upcard.cards import Rank
from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.totals import BEST_TOTAL, POINTS, count
from upcard.games.round import Box
from upcard.games.rules import Rules

_HIT_OR_STAND = Action.HIT, Action.STAND
_DOUBLING_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}


def options(rules: Rules, box: Box, index: int) -> tuple[Action, ...]:
    """Empty if the hand has no choice left, as at 21."""
    hand = box.hands[index]
    total, soft = count(hand.cards)
    if hand.stood or total >= BEST_TOTAL:
        return ()
    if len(hand.cards) > 2:
        return _HIT_OR_STAND

    first, second = hand.cards
    was_split = len(box.hands) > 1
    split_ace = was_split and first.rank is Rank.ACE
    may_draw = rules.hit_split_aces or not split_ace
    can_pay = box.chips >= hand.bet

    offered: tuple[Action, ...] = _HIT_OR_STAND if may_draw else (Action.STAND,)
    if (
        may_draw
        and can_pay
        and may_double(rules, total, soft)
        and (rules.double_after_split or not was_split)
    ):
        offered += (Action.DOUBLE,)
    if (
        can_pay
        and POINTS[first] == POINTS[second]
        and len(box.hands) < rules.max_hands
        and (rules.resplit_aces or not split_ace)
    ):
        offered += (Action.SPLIT,)
    if rules.surrender and not was_split:
        offered += (Action.SURRENDER,)
    return offered if len(offered) > 1 else ()


def may_double(rules: Rules, total: int, soft: bool) -> bool:
    return rules.double_on == "any" or (not soft and total in _DOUBLING_TOTALS[rules.double_on])
