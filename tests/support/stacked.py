"""Arranging the cards, which a verifier would rightly call cheating."""

from contextlib import contextmanager

from upcard.cards import parse_cards
from upcard.cards.fair_shuffle import FairShuffle


def stack(cards, on_top):
    top = parse_cards(on_top)
    for card in top:
        cards.remove(card)
    cards[:0] = top


@contextmanager
def tampering(tamper):
    """Meanwhile, `tamper(cards)` follows every shuffle of a table."""
    honest = FairShuffle.shuffle

    def shuffle(self, cards):
        honest(self, cards)
        tamper(cards)

    FairShuffle.shuffle = shuffle
    try:
        yield
    finally:
        FairShuffle.shuffle = honest
