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


@dataclass(frozen=True)
class Preset:
    """A game with the rules that a new table starts from. Its name is stored, so it must stay."""

    name: str
    title: str
    summary: str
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
                labels = ", ".join(f'"{kind.label}"' for kind in self.takes.values())
                takes = f"only {labels}" if labels else "no rules"
                raise BadRules(
                    f'{self.title} does not take "{known[name].label}": it takes {takes}.', name
                )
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
    Preset(
        "classic", "Classic blackjack", "Hit or stand against the dealer. No chips.", Blackjack()
    ),
    Preset(
        "vegas",
        "Vegas blackjack",
        "Chips and six decks. Double, split, surrender and insure.",
        Blackjack(),
        _VEGAS,
    ),
    Preset(
        "downtown",
        "Downtown blackjack",
        "Chips and two decks. The dealer hits soft 17.",
        Blackjack(),
        replace(_VEGAS, decks=2, hit_soft_17=True, surrender=False),
    ),
    Preset(
        "european",
        "European blackjack",
        "Chips and six decks. The dealer has no hole card.",
        Blackjack(),
        replace(_VEGAS, hole_card="none", surrender=False, insurance=False),
    ),
    Preset(
        "party",
        "Party blackjack",
        "Chips, and up to 30 people who all play at once.",
        Party(),
        replace(_VEGAS, decks=8, penetration=0.0, max_hands=2, surrender=False, insurance=False),
    ),
    Preset(
        "open", "Open blackjack", "The dealer goes first, with every card face up.", OpenBlackjack()
    ),
    Preset("solo", "Solo 21", "No dealer: reach exactly 21. An ace is 11.", Solo()),
    Preset("showdown", "Poker showdown", "Your five cards against the dealer's five.", Showdown()),
)
