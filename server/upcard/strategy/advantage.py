from upcard.games.rules import Rules


def house_edge(rules: Rules) -> float:
    """In percent of the first bet, for the best play of the first round of a full shoe.

    It is for a dealer who plays last. A game without chips is valued as if a natural paid 3:2.
    """
    from upcard.strategy.exact.first_round import expected_gain

    return -100 * expected_gain(rules)
