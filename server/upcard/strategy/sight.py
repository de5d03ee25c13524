"""What a player at the table can see. Advice, counts and bots know a round only through this."""

from collections.abc import Sequence
from functools import cache
from operator import sub

from msgspec import Struct
from msgspec.structs import replace

from upcard.cards.shoe import Shoe
from upcard.games.blackjack.actions import Action
from upcard.games.blackjack.totals import POINTS
from upcard.games.game import Game, Tip, Variant
from upcard.games.round import Round, Stage
from upcard.games.rules import Rules
from upcard.strategy.values import (
    ACE,
    COMPLETES_NATURAL,
    SOFT_BONUS,
    USUAL_DECK,
    Cards,
    Counts,
    counts_of,
    full_shoe,
    total,
)

# The most extra bets that a seat can need in a round: three splits and four doubles.
AMPLE_BETS = 7


# With fewer cards of some value in a deck, not every hand of a chart could be dealt.
_LEAST_OF_EACH_VALUE = 4
# A seat with this many cards left in its lane is very unlikely to need more.
_AMPLE_LANE = 6

_ACTIONS = {action.value: action for action in Action}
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
    # The cards to reshuffle if the shoe runs out. None means all that were seen and are not held.
    discards: Counts | None = None
    # The counts of one deck of this game.
    deck: Counts = USUAL_DECK
    # The seat's lane is near its end, past which its cards come from a copy of the whole shoe.
    short_lane: bool = False

    @property
    def total(self) -> int:
        return total_in(self.variant, self.hand)

    @property
    def upcard(self) -> int:
        return self.dealer[0]

    @property
    def offers_insurance(self) -> bool:
        return Action.INSURE in self.actions


def total_in(variant: Variant, cards: Sequence[int]) -> int:
    if variant is Variant.SOLO:
        return sum(cards) + SOFT_BONUS * cards.count(ACE)
    return total(cards)


def natural_may_come(rules: Rules, upcard: int) -> bool:
    """After the players have acted, since no peek has ruled it out."""
    return rules.hole_card == "none" and upcard in COMPLETES_NATURAL


@cache
def variant_of(game: Game) -> Variant | None:
    """Which odds apply to the game. None if it has added actions, or too few cards of a value."""
    fits = game.actions.keys() <= set(Action) and min(deck_of(game)) >= _LEAST_OF_EACH_VALUE
    return game.variant if fits else None


@cache
def deck_of(game: Game) -> Counts:
    return counts_of(game.deck)


def sight(game: Game, rules: Rules, round: Round, shoe: Shoe, seat: int) -> Sight:
    """What the seat sees of its turn or insurance offer. Raises ValueError if it has neither."""
    variant = variant_of(game)
    actions = tuple(map(_ACTIONS.__getitem__, game.offered(rules, round, seat)))
    if variant is None or not actions:
        raise ValueError(f"seat {seat} has nothing to decide")
    rules = as_dealt(game, rules, round)
    box = round.boxes[seat]
    hand = box.hands[round.hand_on_turn(seat) or 0]
    return Sight(
        variant,
        rules,
        tuple(sorted(map(_value_of, hand.cards))),
        tuple(map(_value_of, round.dealer)),
        unseen_cards(game, rules, round, shoe),
        actions,
        len(box.hands),
        min(box.chips // hand.bet, AMPLE_BETS) if hand.bet else AMPLE_BETS,
        tuple(_first_cards(shoe, shoe.discarded)),
        deck_of(game),
        bool(shoe.lanes) and shoe.left_in([*round.boxes].index(seat)) < _AMPLE_LANE,
    )


def as_dealt(game: Game, rules: Rules, round: Round | None) -> Rules:
    """With the decks of the round in play, since a large party has more than its rules say."""
    if round is None or round.stage is Stage.OVER:
        return rules
    decks = game.decks_for(rules, len(round.boxes))
    return rules if decks == rules.decks else replace(rules, decks=decks)


def unseen_cards(game: Game, rules: Rules, round: Round | None, shoe: Shoe | None) -> Counts:
    """A full shoe less every card shown since the shuffle. The undealt cards are never read.

    Between rounds, a spent shoe is as good as shuffled: the next cards come from a full one.
    """
    full = full_shoe(rules.decks, deck_of(game))
    between_rounds = round is None or round.stage is Stage.OVER
    if shoe is None or (between_rounds and shoe.is_spent(rules.penetration)):
        return full
    return tuple(map(sub, full, shown_cards(round, shoe)))


def shown_cards(round: Round | None, shoe: Shoe) -> Counts:
    """Every card dealt since the shuffle, but for a hole card that is still face down."""
    shown = _first_cards(shoe, shoe.dealt)
    for card in shoe.taken_by_lanes() if shoe.lanes else ():
        shown[_value_of(card) - 1] += 1
    if round and round.hole:
        shown[_value_of(round.hole) - 1] -= 1
    return tuple(shown)


def _first_cards(shoe: Shoe, number: int) -> list[int]:
    # A card's code is its suit, then its rank.
    ranks = shoe.codes[1 : 2 * number : 2]
    counts = [*map(ranks.count, "A23456789")]
    return [*counts, len(ranks) - sum(counts)]


def tip(game: Game, rules: Rules, round: Round, seat: int) -> Tip | None:
    """The game's own advice, if it has any. The game is shown the round without the hole card."""
    own = game.advise(rules, replace(round, hole=None), seat)
    return own if own and own.action in game.offered(rules, round, seat) else None
