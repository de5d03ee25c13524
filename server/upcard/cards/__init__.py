"""Playing cards."""

from upcard.cards.card import Card, Rank, Suit, parse_cards
from upcard.cards.deck import Deck, OutOfCards

__all__ = ["Card", "Deck", "OutOfCards", "Rank", "Suit", "parse_cards"]
