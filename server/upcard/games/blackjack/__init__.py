from upcard.games.blackjack.open_dealer import OpenBlackjack
from upcard.games.blackjack.play import Blackjack

__all__ = ["Blackjack", "OpenBlackjack"]
