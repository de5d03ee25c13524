from upcard.games.game import Game, Variant
from upcard.games.rules import Rules
from upcard.strategy.sight import deck_of, variant_of
from upcard.strategy.values import USUAL_DECK, Counts


def house_edge(rules: Rules) -> float:
    """The edge in percent of the first bet, with the best play, in the first round of a full shoe.

    It assumes a dealer who plays last. A game without chips is valued as if a natural paid 3:2.
    """
    return _edge(rules, USUAL_DECK)


def edge_of(game: Game, rules: Rules) -> float | None:
    """`house_edge` with the game's own deck, or None if the game has no exact edge."""
    return _edge(rules, deck_of(game)) if variant_of(game) is Variant.STANDARD else None


def _edge(rules: Rules, deck: Counts) -> float:
    from upcard.strategy.exact.first_round import expected_gain

    return -100 * expected_gain(rules, deck)
