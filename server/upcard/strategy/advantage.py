from upcard.games.game import Game, Variant
from upcard.games.rules import Rules
from upcard.strategy.sight import deck_of, variant_of
from upcard.strategy.values import USUAL_DECK, Counts


def house_edge(rules: Rules) -> float:
    """In percent of the first bet, for the best play of the first round of a full shoe.

    It is for a dealer who plays last. A game without chips is valued as if a natural paid 3:2.
    """
    return _edge(rules, USUAL_DECK)


def edge_of(game: Game, rules: Rules) -> float | None:
    """The same with the game's own deck, if the game has an exact edge."""
    return _edge(rules, deck_of(game)) if variant_of(game) is Variant.STANDARD else None


def _edge(rules: Rules, deck: Counts) -> float:
    from upcard.strategy.exact.first_round import expected_gain

    return -100 * expected_gain(rules, deck)
