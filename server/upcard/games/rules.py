"""The rules that a host may change, and the values that each one takes."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from reprlib import repr as shortened
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from upcard.games.typed_numbers import read_fraction, read_number
from upcard.words import Phrase, Text, say

RuleValue = bool | int | float | str


class BadRules(ValueError):
    """The message names the cause, in words for whoever chose the rules."""

    def __init__(self, text: Phrase, *rules: str) -> None:
        super().__init__(text)
        self.text = text
        # The names of the rules at fault, for a caller that shows names rather than labels.
        self.rules = rules


class Rules(Struct, frozen=True, omit_defaults=True):
    """The defaults are those of `classic`. Stored tables rely on them."""

    decks: int = 1
    hit_soft_17: bool = False
    blackjack_pays: Literal["3:2", "6:5", "1:1"] = "3:2"
    double_on: Literal["any", "9-11", "10-11", "none"] = "none"
    double_after_split: bool = False
    max_hands: int = 1
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: bool = False
    insurance: bool = False
    hole_card: Literal["peek", "none"] = "peek"
    penetration: float = 0.0
    min_bet: int = 0
    max_bet: int = 0
    starting_chips: int = 0
    # Names and values of the rules that only one game has.
    own: tuple[tuple[str, RuleValue], ...] = ()

    @property
    def has_chips(self) -> bool:
        return self.starting_chips > 0

    def value(self, name: str) -> RuleValue:
        found: RuleValue = getattr(self, name) if name in RULES else dict(self.own)[name]
        return found

    def changed(self, **values: RuleValue) -> "Rules":
        shared = {name: values.pop(name) for name in RULES if name in values}
        return replace(self, own=tuple(sorted((dict(self.own) | values).items())), **shared)

    def check_limits(self) -> None:
        limits = {"max_bet": "bad-rule-above-max", "starting_chips": "bad-rule-above-stack"}
        for name, key in limits.items():
            if self.min_bet > (limit := getattr(self, name)):
                raise BadRules(say(key, least=self.min_bet, most=limit), "min_bet", name)


class Switch(Struct, frozen=True, tag="switch"):
    label: Text

    @property
    def objection(self) -> Phrase:
        return say("bad-rule-switch", rule=self.label)

    def read(self, value: object) -> bool | None:
        if isinstance(value, str):
            return {"true": True, "false": False}.get(value.strip().lower())
        return value if isinstance(value, bool) else None


class Number(Struct, frozen=True, tag="number"):
    label: Text
    least: float
    most: float
    whole: bool = True

    @property
    def objection(self) -> Phrase:
        key = "bad-rule-whole" if self.whole else "bad-rule-number"
        return say(key, rule=self.label, least=self.least, most=self.most)

    def read(self, value: object) -> float | None:
        if isinstance(value, str):
            value = read_number(value) if self.whole else read_fraction(value)
        if isinstance(value, bool) or not isinstance(value, int | float):
            return None
        if not self.least <= value <= self.most or (self.whole and value % 1):
            return None
        return int(value) if self.whole else float(value)


class Choice(Struct, frozen=True, tag="choice"):
    label: Text
    choices: tuple[str, ...]
    # What a form calls each of the choices.
    labels: tuple[Text, ...]

    @property
    def objection(self) -> Phrase:
        return say("bad-rule-choice", rule=self.label, choices=self.choices)

    def read(self, value: object) -> str | None:
        choice = value.strip().lower() if isinstance(value, str) else None
        return choice if choice in self.choices else None


RuleKind = Switch | Number | Choice

RULES: dict[str, RuleKind] = {
    "decks": Number(say("rule-decks"), 1, 8),
    "hit_soft_17": Switch(say("rule-hit-soft-17")),
    "blackjack_pays": Choice(
        say("rule-blackjack-pays"),
        ("3:2", "6:5", "1:1"),
        (say("rule-pays-3-2"), say("rule-pays-6-5"), say("rule-pays-1-1")),
    ),
    "double_on": Choice(
        say("rule-double-on"),
        ("any", "9-11", "10-11", "none"),
        (
            say("rule-double-any"),
            say("rule-double-9-11"),
            say("rule-double-10-11"),
            say("rule-double-none"),
        ),
    ),
    "double_after_split": Switch(say("rule-double-after-split")),
    "max_hands": Number(say("rule-max-hands"), 1, 4),
    "resplit_aces": Switch(say("rule-resplit-aces")),
    "hit_split_aces": Switch(say("rule-hit-split-aces")),
    "surrender": Switch(say("rule-surrender")),
    "insurance": Switch(say("rule-insurance")),
    "hole_card": Choice(
        say("rule-hole-card"), ("peek", "none"), (say("rule-hole-peek"), say("rule-hole-none"))
    ),
    "penetration": Number(say("rule-penetration"), 0, 1, whole=False),
    "min_bet": Number(say("rule-min-bet"), 1, 1_000_000),
    "max_bet": Number(say("rule-max-bet"), 1, 1_000_000),
    "starting_chips": Number(say("rule-starting-chips"), 1, 1_000_000_000),
}
CHIP_RULES = {name: RULES[name] for name in ("min_bet", "max_bet", "starting_chips")}


def read_rules(given: Mapping[str, object], known: Mapping[str, RuleKind]) -> dict[str, RuleValue]:
    """Check rules that came as JSON or as typed text."""
    checked: dict[str, RuleValue] = {}
    for typed_name, typed_value in given.items():
        name = look_up("rule", typed_name, known)
        value = known[name].read(typed_value)
        if value is None:
            raise BadRules(known[name].objection, name)
        checked[name] = value
    return checked


def look_up(kind: str, typed: str, known: Iterable[str]) -> str:
    """The known name that was typed, or an error that suggests the nearest."""
    names = list(known)
    name = typed.strip().lower().replace("-", "_")
    if name in names:
        return name
    quoted = shortened(typed)
    if nearest := get_close_matches(name, names, n=1):
        raise BadRules(say("unknown-but-near", kind=kind, typed=quoted, nearest=nearest[0]))
    raise BadRules(say("unknown-choose", kind=kind, typed=quoted, names=tuple(names)))
