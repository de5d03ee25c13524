"""Where a Hi-Lo counter leaves the chart: Don Schlesinger's Illustrious 18 and Fab 4.

Each play is made at or above its true count. The figures are the usual ones for a shoe game in
which the dealer stands on soft 17.
"""

from collections.abc import Iterator

from upcard.games.blackjack.actions import Action
from upcard.games.game import Variant
from upcard.strategy.chart import Cell, chart_plays
from upcard.strategy.counting import Count
from upcard.strategy.sight import Sight, natural_may_come
from upcard.strategy.values import ACE, TEN, is_soft

INSURE_FROM = 3
# By upcard.
_SPLIT_TENS_FROM = {5: 5, 6: 4}
# By hard total and upcard. Below its index, each hand in these three tables hits.
_SURRENDER_FROM = {(14, TEN): 3, (15, 9): 2, (15, TEN): 0, (15, ACE): 1}
_DOUBLE_FROM = {(9, 2): 1, (9, 7): 3, (10, TEN): 4, (10, ACE): 4, (11, ACE): 1}
_STAND_FROM = {
    (12, 2): 3,
    (12, 3): 2,
    (12, 4): 0,
    (12, 5): -2,
    (12, 6): -1,
    (13, 2): -1,
    (13, 3): -2,
    (15, TEN): 4,
    (16, 9): 5,
    (16, TEN): 0,
}


def indices() -> Iterator[tuple[Cell, int]]:
    """Each cell in which the count may matter, with its index. Some rules make one moot."""
    for table in (_STAND_FROM, _DOUBLE_FROM, _SURRENDER_FROM):
        for (total, upcard), index in table.items():
            yield ("hard", total, upcard), index
    for upcard, index in _SPLIT_TENS_FROM.items():
        yield ("pair", TEN, upcard), index


def counter_play(sight: Sight) -> Action:
    return play_at(sight, Count.of(sight.unseen, sight.rules.decks, sight.deck).true)


def play_at(sight: Sight, true_count: float) -> Action:
    if sight.offers_insurance:
        return Action.INSURE if true_count >= INSURE_FROM else Action.DECLINE
    plays = chart_plays(sight)
    if sight.variant is not Variant.STANDARD or is_soft(sight.hand) or Action.SPLIT in plays:
        return plays[0]
    may_split_tens = sight.hand == (TEN, TEN) and Action.SPLIT in sight.actions
    if may_split_tens and sight.upcard in _SPLIT_TENS_FROM:
        return Action.SPLIT if true_count >= _SPLIT_TENS_FROM[sight.upcard] else Action.STAND
    return _hard_total_play(sight, plays, true_count)


def _hard_total_play(sight: Sight, plays: list[Action], true_count: float) -> Action:
    cell = sight.total, sight.upcard
    if cell in _SURRENDER_FROM and Action.SURRENDER in sight.actions:
        return Action.SURRENDER if true_count >= _SURRENDER_FROM[cell] else Action.HIT
    if cell in _STAND_FROM and plays[0] is not Action.SURRENDER:
        return Action.STAND if true_count >= _STAND_FROM[cell] else Action.HIT
    # The indices assume a peek. Without one, a natural would take the doubled bet too.
    may_double = Action.DOUBLE in sight.actions and not natural_may_come(sight.rules, sight.upcard)
    if cell in _DOUBLE_FROM and may_double:
        return Action.DOUBLE if true_count >= _DOUBLE_FROM[cell] else Action.HIT
    return plays[0]
