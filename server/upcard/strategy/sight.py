"""What a player at the table can see. Advice, counts and bots know a round only through this."""

from collections.abc import Sequence
from enum import StrEnum, auto
from operator import sub

from msgspec import Struct

from upcard.cards.shoe import Shoe
from upcard.games.blackjack import Blackjack, OpenBlackjack
from upcard.games.blackjack.totals import POINTS
from upcard.games.presets import PRESETS
from upcard.games.round import Action, Round, Stage
from upcard.games.rules import Rules
from upcard.games.solo import Solo
from upcard.strategy.values import ACE, SOFT_BONUS, Cards, Counts, full_shoe, total

# Three splits and four doubles: no hand can use more.
AMPLE_BETS = 7


class Variant(StrEnum):
    """The games that have decisions."""

    STANDARD = auto()
    OPEN = auto()
    SOLO = auto()

    def total(self, cards: Sequence[int]) -> int:
        if self is Variant.SOLO:
            return sum(cards) + SOFT_BONUS * cards.count(ACE)
        return total(cards)


_VARIANTS = {Blackjack: Variant.STANDARD, OpenBlackjack: Variant.OPEN, Solo: Variant.SOLO}
_value_of = POINTS.__getitem__


class Sight(Struct, frozen=True):
    """One open decision. Cards are values: 1 for an ace, up to 10."""

    variant: Variant
    rules: Rules
    hand: Cards
    dealer: Cards
    # The shoe and the hole card together, for a player cannot tell them apart.
    unseen: Counts
    actions: tuple[Action, ...]
    # More than one after a split.
    hands_held: int = 1
    # How many more bets like this hand's the player can pay for.
    spare_bets: int = AMPLE_BETS
    # What a shoe that runs out goes on with. None stands for every other card that was seen.
    discards: Counts | None = None

    @property
    def total(self) -> int:
        return self.variant.total(self.hand)

    @property
    def upcard(self) -> int:
        return self.dealer[0]

    @property
    def offers_insurance(self) -> bool:
        return Action.INSURE in self.actions


def variant_of(preset: str) -> Variant | None:
    return _VARIANTS.get(type(PRESETS[preset].game))


def sight(preset: str, rules: Rules, round: Round, shoe: Shoe, seat: int) -> Sight:
    """The seat's turn or insurance offer. It is a ValueError if the seat has neither."""
    variant = variant_of(preset)
    actions = PRESETS[preset].game.actions(rules, round, seat)
    if variant is None or not actions:
        raise ValueError(f"seat {seat} has nothing to decide")
    box = round.boxes[seat]
    hand = box.hands[round.turn.hand if round.turn else 0]
    return Sight(
        variant,
        rules,
        tuple(sorted(map(_value_of, hand.cards))),
        tuple(map(_value_of, round.dealer)),
        unseen_cards(rules, round, shoe),
        actions,
        len(box.hands),
        min(box.chips // hand.bet, AMPLE_BETS) if hand.bet else AMPLE_BETS,
        tuple(_first_cards(shoe, shoe.discarded)),
    )


def unseen_cards(rules: Rules, round: Round | None, shoe: Shoe | None) -> Counts:
    """A full shoe less every card shown since the shuffle. The undealt cards are never read.

    Between rounds, a spent shoe is as good as shuffled: the next cards come from a full one.
    """
    full = full_shoe(rules.decks)
    between_rounds = round is None or round.stage is Stage.OVER
    if shoe is None or (between_rounds and shoe.is_spent(rules.penetration)):
        return full
    return tuple(map(sub, full, shown_cards(round, shoe)))


def shown_cards(round: Round | None, shoe: Shoe) -> Counts:
    """Every card dealt since the shuffle, but for a hole card that is still face down."""
    shown = _first_cards(shoe, shoe.dealt)
    if round and round.hole:
        shown[_value_of(round.hole) - 1] -= 1
    return tuple(shown)


def _first_cards(shoe: Shoe, number: int) -> list[int]:
    # A card's code is its suit, then its rank.
    ranks = shoe.codes[1 : 2 * number : 2]
    counts = [*map(ranks.count, "A23456789")]
    return [*counts, len(ranks) - sum(counts)]
