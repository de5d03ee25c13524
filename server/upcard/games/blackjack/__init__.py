from upcard.games.blackjack.play import Blackjack

__all__ = ["Blackjack"]
