"""The Hi-Lo count: 2 to 6 are +1, tens and aces are -1."""

from msgspec import Struct

from upcard.cards.shoe import Shoe
from upcard.games.round import Round
from upcard.games.rules import Rules
from upcard.strategy.sight import unseen_cards
from upcard.strategy.values import DECK_SIZE, Counts


def hi_lo(cards: Counts) -> int:
    return sum(cards[1:6]) - cards[0] - cards[9]


class Count(Struct, frozen=True):
    running: int
    # The running count for each deck not yet seen. Neither is rounded.
    true: float
    decks_left: float

    @staticmethod
    def of(unseen: Counts) -> "Count":
        # A full shoe counts zero, so the cards seen count the opposite of the cards unseen.
        running = -hi_lo(unseen)
        cards = sum(unseen)
        return Count(running, running * DECK_SIZE / cards if cards else 0.0, cards / DECK_SIZE)


def count(rules: Rules, round: Round | None, shoe: Shoe | None) -> Count:
    """Of the cards shown since the shuffle. The hole card counts once it is turned.

    When a round is over and the cut card is out, this is already the count of the next shoe: zero,
    with every deck left. That is the count to bet on.
    """
    return Count.of(unseen_cards(rules, round, shoe))
