from upcard.games.blackjack.open_dealer import OpenBlackjack
from upcard.games.blackjack.party import Party
from upcard.games.blackjack.standard import Blackjack

__all__ = ["Blackjack", "OpenBlackjack", "Party"]
