"""The odds of one decision."""

from msgspec.structs import replace

from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.totals import BEST_TOTAL, DEALER_STANDS_ON
from upcard.games.rules import Rules
from upcard.strategy.action_values import Odds
from upcard.strategy.exact.hands import Hands
from upcard.strategy.exact.splits import split
from upcard.strategy.sight import Sight
from upcard.strategy.values import ACE, VALUES, TooFewCards, is_two_card_21, with_cards


def decision_odds(sight: Sight) -> Odds:
    if Action.SPLIT in sight.actions and _two_hands_could_empty_the_shoe(sight):
        raise TooFewCards
    upcards, pack = sight.dealer, with_cards(sight.unseen, sight.dealer)
    hands = Hands(sight.rules, upcards, pack, sight.hand)
    is_natural = sight.hands_held == 1 and is_two_card_21(sight.hand)
    joint = {
        Action.STAND: hands.natural if is_natural else hands.stand,
        Action.HIT: hands.hit,
        Action.DOUBLE: hands.double,
        Action.SPLIT: lambda: split(_rules_after_split(sight), upcards, pack, sight.hand[0]),
        Action.SURRENDER: hands.surrender,
    }
    played = hands.played().item()
    ev = {action: joint[action]().item() / played for action in sight.actions}
    if Action.HIT not in ev:
        return Odds(ev)
    # Rounded, so that "never" and "always" come out as exactly 0 and 1.
    return Odds(ev, abs(round(hands.bust().item() / played, 12)))


def _two_hands_could_empty_the_shoe(sight: Sight) -> bool:
    """Whether two split hands and the dealer could use up the points of all the unseen cards.

    `Hands` cannot detect this, because it values split hands one at a time.
    """
    left = dict(zip(VALUES, sight.unseen, strict=True))
    highest = max((value for value in VALUES if left[value]), default=0)
    one_hand = highest
    if sight.hand[0] != ACE or sight.rules.hit_split_aces:
        one_hand += BEST_TOTAL - 1 - sight.hand[0]
    before_last_card = 2 * one_hand + DEALER_STANDS_ON - 1 - sight.upcard
    return sum(value * left[value] for value in VALUES) <= before_last_card


def _rules_after_split(sight: Sight) -> Rules:
    """The rules for the new hands, narrowed by earlier splits and by what the player can pay."""
    rules = sight.rules
    return replace(
        rules,
        max_hands=1 + min(rules.max_hands - sight.hands_held, sight.spare_bets),
        double_after_split=rules.double_after_split and sight.spare_bets > 1,
    )
