"""The games on offer. A new game is a `Game` and an entry here."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from upcard.games.blackjack import Blackjack, OpenBlackjack
from upcard.games.game import Game
from upcard.games.rules import RULES, BadRules, Rules, RuleValue, look_up, read_rules
from upcard.games.showdown import Showdown
from upcard.games.solo import Solo


class Preset(Struct, frozen=True):
    name: str
    title: str
    summary: str
    game: Game
    rules: Rules
    takes: tuple[str, ...] = ()

    def shown(self, rules: Rules) -> dict[str, RuleValue]:
        """Those of the rules that mean something in this game."""
        return {name: getattr(rules, name) for name in self.takes}

    def with_rules(self, given: Mapping[str, object], base: Rules | None = None) -> Rules:
        changes = read_rules(given)
        for name in changes:
            if name not in self.takes:
                labels = ", ".join(f'"{RULES[taken].label}"' for taken in self.takes)
                takes = f"only {labels}" if labels else "no rules"
                raise BadRules(
                    f'{self.title} does not take "{RULES[name].label}": it takes {takes}.', name
                )
        rules = replace(base or self.rules, **changes)
        rules.check_limits()
        return rules


_SHOE_RULES = ("decks", "hit_soft_17", "penetration")
_VEGAS = Rules(
    decks=6,
    double_on="any",
    double_after_split=True,
    max_hands=4,
    surrender=True,
    insurance=True,
    penetration=0.75,
    min_bet=5,
    max_bet=500,
    starting_chips=1000,
)

PRESETS = {
    preset.name: preset
    for preset in (
        Preset(
            "classic",
            "Classic blackjack",
            "Hit or stand against the dealer. No chips.",
            Blackjack(),
            Rules(),
            _SHOE_RULES,
        ),
        Preset(
            "vegas",
            "Vegas blackjack",
            "Chips and six decks. Double, split, surrender and insure.",
            Blackjack(),
            _VEGAS,
            tuple(RULES),
        ),
        Preset(
            "downtown",
            "Downtown blackjack",
            "Chips and two decks. The dealer hits soft 17.",
            Blackjack(),
            replace(_VEGAS, decks=2, hit_soft_17=True, surrender=False),
            tuple(RULES),
        ),
        Preset(
            "european",
            "European blackjack",
            "Chips and six decks. The dealer has no hole card.",
            Blackjack(),
            replace(_VEGAS, hole_card="none", surrender=False, insurance=False),
            tuple(RULES),
        ),
        Preset(
            "open",
            "Open blackjack",
            "The dealer goes first, with every card face up.",
            OpenBlackjack(),
            Rules(),
            _SHOE_RULES,
        ),
        Preset("solo", "Solo 21", "No dealer: reach exactly 21. An ace is 11.", Solo(), Rules()),
        Preset(
            "showdown",
            "Poker showdown",
            "Your five cards against the dealer's five.",
            Showdown(),
            Rules(),
        ),
    )
}


def find_preset(name: str) -> Preset:
    return PRESETS[look_up("preset", name, PRESETS)]
