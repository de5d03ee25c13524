"""A table's blackjack rules in words."""

from upcard.games.rules import Rules

_AIM = (
    "Get closer to 21 than the dealer, without going over. Number cards count their number, "
    "pictures 10, and an ace 1 or 11."
)
_TURN = (
    "Players act in seat order. Hit to take a card, or stand to keep what you have. Over 21 you "
    "bust and lose at once"
)
_WINNING = (
    "The higher total wins, and equal totals push. An ace and a ten as your first two cards are a "
    "blackjack, which beats any other 21."
)


def explain(rules: Rules) -> dict[str, str]:
    sections = {
        "The aim": _AIM,
        "Your turn": f"{_TURN}, even if the dealer busts later.",
        "The dealer": _dealer(rules),
        "Who wins": _WINNING,
    }
    if rules.has_chips:
        sections |= {
            "Bets": _bets(rules),
            "Double": _double(rules),
            "Split": _split(rules),
            "Surrender": _surrender(rules),
            "Insurance": _insurance(rules),
        }
    return sections | {"The cards": _shoe(rules)}


def explain_party(rules: Rules) -> dict[str, str]:
    return explain(rules) | {
        "Your turn": "Everyone plays at once, at their own speed. Hit to take a card, or stand to "
        "keep what you have. Over 21 you bust and lose at once, even if the dealer busts later.",
        "The cards": f"{_shoe(rules)} Your cards are set aside for you, so it makes no difference "
        "who is quickest, and nobody can take your card.",
    }


def explain_open(rules: Rules) -> dict[str, str]:
    return {
        "The aim": _AIM,
        "The dealer": f"The dealer plays first, with every card face up, and {_draws(rules)}. If "
        "the dealer busts, everyone wins at once.",
        "Your turn": f"{_TURN}.",
        "Who wins": _WINNING,
        "The cards": _shoe(rules),
    }


def _dealer(rules: Rules) -> str:
    if rules.hole_card == "none":
        return (
            f"There is no hole card. After the last player, the dealer {_draws(rules)}. A dealer's "
            "blackjack takes doubles and splits too."
        )
    return (
        "The dealer peeks for blackjack under an ace or a ten. After the last player, the dealer "
        f"turns the hole card and {_draws(rules)}."
    )


def _draws(rules: Rules) -> str:
    return f"draws to 17, {'hitting' if rules.hit_soft_17 else 'standing on'} a soft 17"


def _bets(rules: Rules) -> str:
    return (
        f"Bet from {rules.min_bet:,} to {rules.max_bet:,} chips. A win pays 1:1 and a blackjack "
        f"{rules.blackjack_pays}. You start with {rules.starting_chips:,}, and may take a fresh "
        "stack when you run out."
    )


def _double(rules: Rules) -> str:
    if rules.double_on == "none":
        return "There is no doubling."
    hands = {"any": "any two cards", "9-11": "a hard 9, 10 or 11", "10-11": "a hard 10 or 11"}
    after_split = ", also" if rules.double_after_split else ", but not"
    when = f"{after_split} after a split" if rules.max_hands > 1 else ""
    return f"Double your bet and take exactly one card, on {hands[rules.double_on]}{when}."


def _split(rules: Rules) -> str:
    if rules.max_hands == 1:
        return "There is no splitting."
    draw = "may draw" if rules.hit_split_aces else "get one card each"
    again = "may" if rules.resplit_aces and rules.max_hands > 2 else "may not"
    return (
        f"Split two cards of equal value, with a bet on each, into at most {rules.max_hands} "
        f"hands. Split aces {draw}, and {again} be split again. 21 on a split hand is no blackjack."
    )


def _surrender(rules: Rules) -> str:
    if not rules.surrender:
        return "There is no surrender."
    late = " A dealer's blackjack still takes it all." if rules.hole_card == "none" else ""
    return f"As your first decision, give up the hand and get half your bet back.{late}"


def _insurance(rules: Rules) -> str:
    if not rules.insurance:
        return "There is no insurance."
    insurance = (
        "When the dealer shows an ace, half your bet buys insurance, which pays 2:1 if the dealer "
        "has blackjack, and is lost if not."
    )
    if rules.blackjack_pays != "3:2":
        return insurance
    return f"{insurance} On a blackjack of your own it is even money: you win your bet either way."


def _shoe(rules: Rules) -> str:
    decks = "One deck" if rules.decks == 1 else f"{rules.decks} decks"
    if not rules.penetration:
        return f"{decks}, shuffled before every round."
    return f"{decks}, shuffled once {rules.penetration:.0%} of the cards have been dealt."
