"""Why a move is best, in one sentence and in a few words."""

from typing import NamedTuple

from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.totals import DEALER_STANDS_ON
from upcard.games.game import Variant
from upcard.strategy.action_values import Odds, best_action, share_of_tens
from upcard.strategy.sight import Sight
from upcard.strategy.values import total
from upcard.words import Phrase, Text, say

# Values that are closer than this look the same in whole percent.
_CLOSE_CALL = 0.01
_TOO_SMALL_TO_SHOW = 0.0005


class Why(NamedTuple):
    reason: Text
    # Short enough for one line on a phone.
    gist: Text


def why(sight: Sight, odds: Odds) -> Why:
    if sight.offers_insurance:
        tens = 100 * share_of_tens(sight.unseen)
        return Why(
            say("hint-insurance", best=str(odds.best), percent=round(tens, 1)),
            say("gist-insurance", percent=round(tens)),
        )
    if len(odds.ev) == 1:
        return Why(say("hint-only-move"), say("gist-only-move"))
    if sight.variant is Variant.OPEN:
        return _against_a_known_total(sight.total, total(sight.dealer), odds.best)
    if sight.variant is Variant.SOLO:
        return _with_no_dealer(odds)
    return _against_an_upcard(sight, odds)


def against_the_chart(by_chart: Action, odds: Odds) -> Phrase:
    loss = odds.ev[odds.best] - odds.ev[by_chart]
    move, doing = say(f"move-{by_chart}"), say(f"doing-{by_chart}")
    if loss < _TOO_SMALL_TO_SHOW:
        return say("hint-chart-as-well", move=move, doing=doing)
    return say("hint-chart-worse", move=move, doing=doing, percent=round(100 * loss, 1))


def _against_an_upcard(sight: Sight, odds: Odds) -> Why:
    runner_up = best_action({one: value for one, value in odds.ev.items() if one is not odds.best})
    best, second = odds.ev[odds.best], odds.ev[runner_up]
    cause, chance = _cause(sight, odds)
    facts = {"total": sight.total, "percent": round(100 * chance)}
    reason = say(
        f"hint-{cause}",
        outlook=_outlook(best, second),
        best=round(100 * abs(best)),
        next=round(100 * abs(second)),
        other=say(f"doing-{runner_up}"),
        **facts,
    )
    return Why(reason, say(f"gist-{cause}", **facts))


def _cause(sight: Sight, odds: Odds) -> tuple[str, float]:
    """The end of its keys, and the chance that it speaks of."""
    bust = odds.bust or 0
    if odds.best is Action.HIT:
        return "hit-weak" if bust else "hit-safe", bust
    if odds.best is not Action.STAND:
        return odds.best, bust
    if sight.total < DEALER_STANDS_ON:
        # Such a hand wins if the dealer busts, and otherwise loses.
        return "stand-dealer", (odds.ev[Action.STAND] + 1) / 2
    return "stand-risk" if bust else "stand-soft", bust


def _outlook(best: float, second: float) -> str:
    if best - second < _CLOSE_CALL:
        return "close"
    return "lose" if best < 0 else "swing" if second < 0 else "win"


def _against_a_known_total(ours: int, theirs: int, best: Action) -> Why:
    if ours == theirs:
        key = "hint-open-level-hit" if best is Action.HIT else "hint-open-level-stand"
    elif best is Action.HIT:
        key = "hint-open-behind"
    else:
        key = "hint-open-ahead" if ours > theirs else "hint-open-hopeless"
    return Why(say(key, ours=ours, theirs=theirs), say("gist-open", ours=ours, theirs=theirs))


def _with_no_dealer(odds: Odds) -> Why:
    if odds.best is Action.HIT:
        return Why(say("hint-solo-hit"), say("gist-solo-hit"))
    if not odds.bust:
        return Why(say("hint-solo-safe"), say("gist-hit-safe"))
    percent = round(100 * odds.bust)
    return Why(say("hint-solo-risk", percent=percent), say("gist-stand-risk", percent=percent))
