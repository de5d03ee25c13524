"""Where each card of a round goes. A game declares it, so that a browser can check the deal."""

from msgspec import Struct

from upcard.cards.card import UNSHUFFLED, Card, Rank


def deck_without(*ranks: Rank) -> tuple[Card, ...]:
    return tuple(card for card in UNSHUFFLED if card.rank not in ranks)


class Deal(Struct, frozen=True):
    """A round opens with passes of one card to each seat, and then one to the dealer.

    After that, each action draws its cards as it is taken, and the dealer draws last.
    """

    passes: int = 2
    # The dealer gets a card in the first so many of the passes.
    dealer_cards: int = 2
    # The last of those stays face down.
    hole_card: bool = False
    dealer_draws_first: bool = False
    # The game rearranges the cards within a hand.
    sorts_hands: bool = False
    # After the opening, each seat and the dealer draw from a lane of the shoe that is theirs alone.
    lanes: bool = False


class Effect(Struct, frozen=True):
    """How many cards an action brings to its seat, and how many it takes away."""

    draws: int = 0
    discards: int = 0
