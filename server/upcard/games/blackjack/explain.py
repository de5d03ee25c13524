"""A table's blackjack rules in words."""

from upcard.games.rules import Rules


def explain(rules: Rules) -> dict[str, str]:
    return {
        "The aim": "Get closer to 21 than the dealer, without going over. Number cards count "
        "their number, pictures 10, and an ace 1 or 11.",
        "Your turn": "Players act in seat order. Hit to take a card, or stand to keep what you "
        "have. Over 21 you bust and lose at once, even if the dealer busts later.",
        "The dealer": "The dealer peeks for blackjack under an ace or a ten. After the last "
        f"player, the dealer turns the hole card and {_draws(rules)}.",
        "Who wins": "The higher total wins, and equal totals push. An ace and a ten as your "
        "first two cards are a blackjack, which beats any other 21.",
        "The cards": _shoe(rules),
    }


def _draws(rules: Rules) -> str:
    return f"draws to 17, {'hitting' if rules.hit_soft_17 else 'standing on'} a soft 17"


def _shoe(rules: Rules) -> str:
    decks = "One deck" if rules.decks == 1 else f"{rules.decks} decks"
    if not rules.penetration:
        return f"{decks}, shuffled before every round."
    return f"{decks}, shuffled once {rules.penetration:.0%} of the cards have been dealt."
