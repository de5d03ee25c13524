"""Why a move is best, in one sentence or in a few words."""

from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.totals import DEALER_STANDS_ON
from upcard.games.game import Variant
from upcard.strategy.action_values import Odds, best_action, share_of_tens
from upcard.strategy.sight import Sight
from upcard.strategy.values import total

_DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.DECLINE: "declining",
}
# Values that are closer than this look the same in whole percent.
_CLOSE_CALL = 0.01
_TOO_SMALL_TO_SHOW = 0.0005


def reason(sight: Sight, odds: Odds) -> str:
    best = odds.best
    verb = best.capitalize()
    if sight.offers_insurance:
        return (
            f"{verb}: {share_of_tens(sight.unseen):.1%} of the unseen cards are tens, "
            "and insurance pays off only above one in three."
        )
    others = {action: value for action, value in odds.ev.items() if action is not best}
    if not others:
        return f"{verb}: a hand at 21 stands by itself."
    if sight.variant is Variant.OPEN:
        return f"{verb}: {_against_a_known_total(sight, odds)}."
    if sight.variant is Variant.SOLO:
        if best is Action.HIT:
            return f"{verb}: drawing on is more likely to make 21 than to bust."
        return f"{verb}: {_risk(odds)}, so drawing on does no better than the push you have."
    return f"{verb}: {_cause(sight, odds)}, {_comparison(odds, best_action(others))}."


def gist(sight: Sight, odds: Odds) -> str:
    """Short enough for one line on a phone."""
    if sight.offers_insurance:
        return f"{share_of_tens(sight.unseen):.0%} of the unseen cards are tens"
    if len(odds.ev) == 1:
        return "there is no other move"
    if sight.variant is Variant.OPEN:
        return f"you have {sight.total} to the dealer's {total(sight.dealer)}"
    if sight.variant is Variant.SOLO:
        return "21 is likelier than a bust" if odds.best is Action.HIT else _risk(odds)
    if odds.best is Action.HIT and odds.bust:
        return f"{sight.total} is too weak to keep"
    return _cause(sight, odds)


def against_the_chart(by_chart: Action, odds: Odds) -> str:
    loss = odds.ev[odds.best] - odds.ev[by_chart]
    margin = "about as well" if loss < _TOO_SMALL_TO_SHOW else f"worse by {loss:.1%} of your bet"
    return (
        f"The chart says {by_chart}, which is no mistake, "
        f"but with these very cards {_DOING[by_chart]} does {margin}."
    )


def _cause(sight: Sight, odds: Odds) -> str:
    match odds.best:
        case Action.DOUBLE:
            return "one more card makes you the favourite"
        case Action.SPLIT:
            return "these cards do better apart"
        case Action.SURRENDER:
            return "this hand costs too much to play out"
        case Action.HIT if odds.bust:
            return f"{sight.total} is too weak to keep even though {_risk(odds)}"
        case Action.STAND if sight.total < DEALER_STANDS_ON:
            # Such a hand wins if the dealer busts, and otherwise loses.
            dealer_busts = (odds.ev[Action.STAND] + 1) / 2
            return f"the dealer busts {dealer_busts:.0%} of the time"
        case Action.STAND if not odds.bust:
            return f"{sight.total} is better left alone"
        case _:
            return _risk(odds)


def _comparison(odds: Odds, runner_up: Action) -> str:
    best, other = odds.ev[odds.best], odds.ev[runner_up]
    if best - other < _CLOSE_CALL:
        return f"and {_DOING[runner_up]} comes a close second"
    same_way = (best < 0) == (other < 0)
    instead = f"{abs(other):.0%}" if same_way else f"losing {-other:.0%}"
    return (
        f"and on average you {'lose' if best < 0 else 'win'} {abs(best):.0%} of your bet, "
        f"against {instead} by {_DOING[runner_up]}"
    )


def _against_a_known_total(sight: Sight, odds: Odds) -> str:
    ours, theirs = sight.total, total(sight.dealer)
    if ours > theirs:
        return f"your {ours} already beats the dealer's {theirs}"
    if ours < theirs and odds.best is Action.HIT:
        return f"your {ours} loses to the dealer's {theirs} unless you draw"
    if ours < theirs:
        return f"no card that is left can catch the dealer's {theirs}"
    if odds.best is Action.HIT:
        return f"you are level on {ours}, and drawing on wins more often than it loses"
    return f"you are level on {ours}, and drawing on does no better than the push"


def _risk(odds: Odds) -> str:
    if not odds.bust:
        return "the next card cannot bust you"
    return f"a hit busts {odds.bust:.0%} of the time"
