"""Playing cards. These names are public: see docs/cards.md."""

from upcard.cards.card import Card, Rank, Suit, parse_cards
from upcard.cards.deck import Deck, OutOfCards
from upcard.cards.hand import Hand

__all__ = ["Card", "Deck", "Hand", "OutOfCards", "Rank", "Suit", "parse_cards"]
