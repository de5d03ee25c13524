"""Advice on one decision."""

from functools import lru_cache

from msgspec import Struct

from upcard.games.round import Action
from upcard.strategy.estimate import estimated_best
from upcard.strategy.face_up import FaceUp
from upcard.strategy.odds import Odds, insurance_odds
from upcard.strategy.reasons import reason
from upcard.strategy.sight import Sight, Variant
from upcard.strategy.values import TooFewCards, total, with_cards


class Advice(Struct, frozen=True):
    best: Action
    # For each legal action, the expected gain if this hand's bet is 1. Empty unless `exact`.
    ev: dict[Action, float]
    # The chance that a hit busts. None unless `exact`, and if the hand may not hit.
    bust: float | None
    reason: str
    exact: bool


def advise(sight: Sight) -> Advice:
    """Exact, unless the shoe could run out in this round. Too slow for an event loop."""
    try:
        return advise_exactly(sight)
    except TooFewCards:
        return _from_chart(sight, "the shoe may run out in this round, so go by basic strategy")


def advise_exactly(sight: Sight) -> Advice:
    """Raises TooFewCards where `advise` would turn to the chart."""
    odds = _exact_odds(sight)
    return Advice(odds.best, dict(odds.ev), odds.bust, reason(sight, odds), exact=True)


def advise_from_chart(sight: Sight) -> Advice:
    """Basic strategy, which ignores the cards already played. Quick enough for an event loop."""
    return _from_chart(sight, "that is basic strategy, as the exact odds are not to hand just now")


def _from_chart(sight: Sight, why: str) -> Advice:
    best = estimated_best(sight)
    return Advice(best, {}, None, f"{best.capitalize()}: {why}.", exact=False)


@lru_cache(maxsize=4096)
def _exact_odds(sight: Sight) -> Odds:
    if sight.offers_insurance:
        return insurance_odds(sight.unseen)
    if sight.variant is not Variant.STANDARD:
        dealer_total = total(sight.dealer) if sight.dealer else None
        pack = with_cards(sight.unseen, sight.hand)
        return FaceUp(sight.variant, pack, dealer_total).odds(sight.hand)

    from upcard.strategy.exact.decision import decision_odds

    return decision_odds(sight)
