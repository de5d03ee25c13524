"""Why the chart makes a move, as a rule that a learner can remember.

Each name ends a key of learn-reasons.ftl, after `learn-why-`.
"""

from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.totals import BEST_TOTAL, DEALER_STANDS_ON
from upcard.games.game import Variant
from upcard.games.rules import Rules
from upcard.strategy.chart import Cell, Values
from upcard.strategy.sight import natural_may_come
from upcard.strategy.values import ACE, TEN

_WEAK_UPCARDS = range(2, 7)
_LOWEST_THAT_CAN_BUST = BEST_TOTAL - TEN + 1
# With a peek, these put out a second bet even against a ten or an ace.
_BOLD = {("hard", 11): Action.DOUBLE, ("pair", 8): Action.SPLIT, ("pair", ACE): Action.SPLIT}


def rule_of_thumb(variant: Variant, rules: Rules, cell: Cell, move: Action, legal: Values) -> str:
    kind, number, column = cell
    if variant is Variant.SOLO:
        return f"solo-{move}"
    if variant is Variant.OPEN:
        return f"open-level-{move}" if number == column else f"open-{move}"
    if move is Action.SURRENDER:
        return "surrender"
    holds_back = move is Action.HIT and _BOLD.get((kind, number)) in legal
    if holds_back and natural_may_come(rules, column):
        return "no-peek"
    if kind == "pair":
        return _for_a_pair(number, column, move)
    if kind == "soft":
        return "soft-outgunned" if move is Action.HIT and number > 17 else f"soft-{move}"
    return _for_a_hard_total(number, column, move, Action.DOUBLE in legal)


def second_choice(first: Action, move: Action) -> str:
    return f"no-{first}-{move}"


def _for_a_pair(value: int, upcard: int, move: Action) -> str:
    if move is Action.SPLIT:
        usual = "split-weak-dealer" if upcard in _WEAK_UPCARDS else "split-better-apart"
        return {ACE: "split-aces", 8: "split-eights"}.get(value, usual)
    if value == 5:
        return f"fives-{move}"
    return "keep-twenty" if value == TEN else f"keep-{move}"


def _for_a_hard_total(total: int, upcard: int, move: Action, may_double: bool) -> str:
    weak = upcard in _WEAK_UPCARDS
    if move is Action.DOUBLE:
        return "double-ahead" if total >= TEN else "double-weak-dealer"
    if move is Action.STAND:
        if total >= DEALER_STANDS_ON:
            return "stand-high"
        return "stand-weak-dealer" if weak else "stand-narrowly"
    if total < _LOWEST_THAT_CAN_BUST:
        return "hit-not-double" if may_double and total >= 9 else "hit-safe"
    return "hit-dealer-not-weak" if weak else "hit-strong-dealer"
