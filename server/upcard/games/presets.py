"""The games on offer. To add one, write a `Game` and `register` a preset for it here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from upcard.games.blackjack import Blackjack, OpenBlackjack, Party
from upcard.games.game import Game
from upcard.games.rules import RULES, BadRules, RuleKind, Rules, RuleValue, look_up, read_rules
from upcard.games.showdown import Showdown
from upcard.games.solo import Solo
from upcard.words import Text, say


@dataclass(frozen=True)
class Preset:
    """A game with the rules that a new table starts from. Its name is stored, so it must stay."""

    name: str
    title: Text
    summary: Text
    game: Game
    rules: Rules = field(default_factory=Rules)

    @cached_property
    def takes(self) -> Mapping[str, RuleKind]:
        return self.game.takes(self.rules.has_chips)

    def shown(self, rules: Rules) -> dict[str, RuleValue]:
        """Those of the rules that mean something in this game."""
        own = dict(rules.own)
        return {name: own[name] if name in own else getattr(rules, name) for name in self.takes}

    def with_rules(self, given: Mapping[str, object], base: Rules | None = None) -> Rules:
        known = {**RULES, **self.takes}
        changes = read_rules(given, known)
        for name in changes:
            if name not in self.takes:
                labels = tuple(f'"{kind.label}"' for kind in self.takes.values())
                key = "bad-rule-not-taken" if labels else "bad-rule-none-taken"
                why = say(key, game=self.title, rule=known[name].label, rules=labels)
                raise BadRules(why, name)
        rules = (base or self.rules).changed(**changes)
        rules.check_limits()
        return rules


PRESETS: dict[str, Preset] = {}


def register(*presets: Preset) -> None:
    for preset in presets:
        name, deck = preset.name, [card.number for card in preset.game.deck]
        if name in PRESETS:
            raise ValueError(f"There is a preset named {name} already.")
        if deck != sorted(deck):
            raise ValueError(f"The deck of {name} must be in the order of an unshuffled one.")
        if unset := preset.takes.keys() - RULES.keys() - dict(preset.rules.own).keys():
            raise ValueError(f"The rules of {name} give no value for {', '.join(sorted(unset))}.")
        PRESETS[name] = preset


def find_preset(name: str) -> Preset:
    return PRESETS[look_up("preset", name, PRESETS)]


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

register(
    Preset("classic", say("game-classic"), say("summary-classic"), Blackjack()),
    Preset(
        "vegas",
        say("game-vegas"),
        say("summary-vegas"),
        Blackjack(),
        _VEGAS,
    ),
    Preset(
        "downtown",
        say("game-downtown"),
        say("summary-downtown"),
        Blackjack(),
        replace(_VEGAS, decks=2, hit_soft_17=True, surrender=False),
    ),
    Preset(
        "european",
        say("game-european"),
        say("summary-european"),
        Blackjack(),
        replace(_VEGAS, hole_card="none", surrender=False, insurance=False),
    ),
    Preset(
        "party",
        say("game-party"),
        say("summary-party"),
        Party(),
        replace(_VEGAS, decks=8, penetration=0.0, max_hands=2, surrender=False, insurance=False),
    ),
    Preset("open", say("game-open"), say("summary-open"), OpenBlackjack()),
    Preset("solo", say("game-solo"), say("summary-solo"), Solo()),
    Preset("showdown", say("game-showdown"), say("summary-showdown"), Showdown()),
)
