from random import Random

from upcard.cards import parse_cards


class Stacked(Random):
    """Shuffles, then puts the cards that `next_stack()` names on top."""

    def __init__(self, next_stack, seed=None):
        super().__init__(seed)
        self._next_stack = next_stack

    def shuffle(self, cards):
        super().shuffle(cards)
        top = parse_cards(self._next_stack())
        for card in top:
            cards.remove(card)
        cards[:0] = top
