"""How bots and the simulator play and bet."""

from collections.abc import Callable
from math import ceil, floor

from msgspec import Struct

from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.totals import DEALER_STANDS_ON
from upcard.games.game import Game, Variant
from upcard.games.round import Round
from upcard.games.rules import Rules
from upcard.strategy.advice import advise_on_the_cards
from upcard.strategy.chart import chart_plays
from upcard.strategy.counting import Count
from upcard.strategy.index_plays import counter_play
from upcard.strategy.sight import Sight, tip, variant_of
from upcard.strategy.values import ACE, dealer_stands

# A counter bets this many minimum bets for each whole point of the true count, up to the spread.
_BETS_PER_POINT = 2
_SPREAD = 12


class Style(Struct, frozen=True):
    summary: str
    play: Callable[[Sight], Action]
    spreads_bets: bool = False


def _like_the_dealer(sight: Sight) -> Action:
    if sight.offers_insurance:
        return Action.DECLINE
    if sight.variant is Variant.SOLO:
        stands = sight.total >= DEALER_STANDS_ON
    else:
        stands = dealer_stands(sum(sight.hand), ACE in sight.hand, sight.rules.hit_soft_17)
    return Action.STAND if stands or Action.HIT not in sight.actions else Action.HIT


STYLES = {
    "dealer": Style("Draws to 17, like the dealer.", _like_the_dealer),
    "basic": Style("Follows the strategy chart.", lambda sight: chart_plays(sight)[0]),
    "counter": Style("Counts Hi-Lo, and bets and plays by the count.", counter_play, True),
    "exact": Style(
        "Makes the best move for the cards left.", lambda sight: advise_on_the_cards(sight).best
    ),
}


def decide(style: str, sight: Sight) -> Action:
    """One of `sight.actions`. Too slow for an event loop: it may have to derive a chart."""
    return STYLES[style].play(sight)


def plain_choice(game: Game, rules: Rules, round: Round, seat: int) -> str | None:
    """A bot's move where its style plays no part. None means that `decide` must be asked."""
    if own := tip(game, rules, round, seat):
        return own.action
    return None if variant_of(game) else game.default_action(rules, round, seat)


def counter_bets(true_count: float) -> int:
    """In minimum bets."""
    return min(max(_BETS_PER_POINT * floor(true_count), 1), _SPREAD)


def counter_ramp() -> tuple[int, ...]:
    """The counter's bet at each whole true count, from 0 to the first at which it is largest."""
    return tuple(map(counter_bets, range(ceil(_SPREAD / _BETS_PER_POINT) + 1)))


def wager(style: str, rules: Rules, count: Count, stack: float) -> int:
    """In whole chips, from a `stack` in chips. It is 0 if that cannot cover the smallest bet."""
    if stack < rules.min_bet:
        return 0
    bets = counter_bets(count.true) if STYLES[style].spreads_bets else 1
    return min(bets * rules.min_bet, rules.max_bet, floor(stack))
