"""The games on offer. A new game is a `Game` and an entry here."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from upcard.games.blackjack import Blackjack
from upcard.games.game import Game
from upcard.games.rules import BadRules, Rules, RuleValue, look_up, read_rules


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

    def with_rules(self, given: Mapping[str, object]) -> Rules:
        changes = read_rules(given)
        for name in changes:
            if name not in self.takes:
                takes = f"only {', '.join(self.takes)}" if self.takes else "no rules"
                raise BadRules(f"{self.name} does not take the rule {name}: it takes {takes}.")
        return replace(self.rules, **changes)


_SHOE_RULES = ("decks", "hit_soft_17", "penetration")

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
    )
}


def find_preset(name: str) -> Preset:
    return PRESETS[look_up("preset", name, PRESETS)]
