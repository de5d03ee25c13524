"""Advice on one decision."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from upcard.games.blackjack.actions import Action
from upcard.games.game import Variant
from upcard.strategy.action_values import Odds, insurance_odds
from upcard.strategy.chart import chart_plays
from upcard.strategy.estimate import estimated_best
from upcard.strategy.face_up import FaceUp
from upcard.strategy.reasons import Why, against_the_chart, why
from upcard.strategy.short_shoe import short_shoe_odds
from upcard.strategy.sight import Sight
from upcard.strategy.values import TooFewCards, total, with_cards
from upcard.words import Phrase, say, sentences

# Why some advice is not exact.
Caveat = Literal["short_shoe", "busy", "fault"]


class Advice(Struct, frozen=True):
    best: Action
    # For each legal action, the expected gain if this hand's bet is 1. Empty if from the chart.
    ev: dict[Action, float]
    # The chance that a hit busts. None if `ev` is empty, or if the hand may not hit.
    bust: float | None
    why: Why
    exact: bool
    # The chart's move, where it is not `best`.
    chart: Action | None = None
    caveat: Caveat | None = None

    @property
    def reason(self) -> str:
        return str(self.why.reason)

    @property
    def gist(self) -> str:
        """The reason in a few words."""
        return str(self.why.gist)


def advise(sight: Sight) -> Advice:
    """Exact, unless the shoe could run out in this round. Too slow for an event loop."""
    advice = advise_on_the_cards(sight)
    by_chart = chart_plays(sight)[0]
    if by_chart is advice.best:
        return advice
    if not advice.ev:
        return _from_chart(by_chart, "short_shoe")
    aside = against_the_chart(by_chart, Odds(advice.ev))
    return replace(advice, chart=by_chart, why=_adding(advice.why, aside))


def advise_on_the_cards(sight: Sight) -> Advice:
    """Like `advise`, but skips the comparison with the chart, which is slow to derive."""
    try:
        advice = advise_exactly(sight)
    except TooFewCards:
        return _advise_on_a_short_shoe(sight)
    return _as_estimate(advice) if sight.short_lane else advice


def advise_exactly(sight: Sight) -> Advice:
    """Raises TooFewCards if the shoe could run out in this round."""
    return _from_odds(sight, _exact_odds(sight))


def advise_from_chart(sight: Sight, caveat: Caveat = "busy") -> Advice:
    """Basic strategy, which ignores the cards already played. Quick enough for an event loop."""
    return _from_chart(estimated_best(sight), caveat)


def _advise_on_a_short_shoe(sight: Sight) -> Advice:
    try:
        advice = _from_odds(sight, short_shoe_odds(sight))
    except TooFewCards:
        return advise_from_chart(sight, "short_shoe")
    return _as_estimate(advice)


def _as_estimate(advice: Advice) -> Advice:
    hedged = _adding(advice.why, say("hint-estimate"))
    return replace(advice, why=hedged, exact=False, caveat="short_shoe")


def _adding(why: Why, sentence: Phrase) -> Why:
    return Why(sentences(why.reason, sentence), why.gist)


def _from_odds(sight: Sight, odds: Odds) -> Advice:
    return Advice(odds.best, dict(odds.ev), odds.bust, why(sight, odds), exact=True)


def _from_chart(best: Action, caveat: Caveat) -> Advice:
    reason = say("hint-by-chart", move=say(f"action-{best}"), why=caveat)
    gist = say("gist-by-chart", why=caveat)
    return Advice(best, {}, None, Why(reason, gist), exact=False, caveat=caveat)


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
