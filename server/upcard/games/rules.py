"""The rules that a host may change, and the values that each one takes."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from reprlib import repr as shortened
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from upcard.games.typed_numbers import read_fraction, read_number

RuleValue = bool | int | float | str


class BadRules(ValueError):
    """The message names the cause, in words for whoever chose the rules."""

    def __init__(self, message: str, *rules: str) -> None:
        super().__init__(message)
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
        for name in ("max_bet", "starting_chips"):
            if self.min_bet > (limit := getattr(self, name)):
                raise BadRules(
                    f"The smallest bet ({self.min_bet:,}) cannot be above "
                    f"the {RULES[name].label.lower()} ({limit:,}).",
                    "min_bet",
                    name,
                )


class Switch(Struct, frozen=True, tag="switch"):
    label: str

    @property
    def expected(self) -> str:
        return "true or false"

    def read(self, value: object) -> bool | None:
        if isinstance(value, str):
            return {"true": True, "false": False}.get(value.strip().lower())
        return value if isinstance(value, bool) else None


class Number(Struct, frozen=True, tag="number"):
    label: str
    least: float
    most: float
    whole: bool = True

    @property
    def expected(self) -> str:
        return f"a {'whole ' if self.whole else ''}number from {self.least:,} to {self.most:,}"

    def read(self, value: object) -> float | None:
        if isinstance(value, str):
            value = read_number(value) if self.whole else read_fraction(value)
        if isinstance(value, bool) or not isinstance(value, int | float):
            return None
        if not self.least <= value <= self.most or (self.whole and value % 1):
            return None
        return int(value) if self.whole else float(value)


class Choice(Struct, frozen=True, tag="choice"):
    label: str
    choices: tuple[str, ...]
    # What a form calls each of the choices.
    labels: tuple[str, ...]

    @property
    def expected(self) -> str:
        return f"one of {', '.join(self.choices)}"

    def read(self, value: object) -> str | None:
        choice = value.strip().lower() if isinstance(value, str) else None
        return choice if choice in self.choices else None


RuleKind = Switch | Number | Choice

RULES: dict[str, RuleKind] = {
    "decks": Number("Decks", 1, 8),
    "hit_soft_17": Switch("Dealer hits soft 17"),
    "blackjack_pays": Choice(
        "Blackjack pays", ("3:2", "6:5", "1:1"), ("3 to 2", "6 to 5", "1 to 1")
    ),
    "double_on": Choice(
        "Double on",
        ("any", "9-11", "10-11", "none"),
        ("Any two cards", "Hard 9, 10 or 11", "Hard 10 or 11", "No doubling"),
    ),
    "double_after_split": Switch("Double after a split"),
    "max_hands": Number("Split to this many hands", 1, 4),
    "resplit_aces": Switch("Resplit aces"),
    "hit_split_aces": Switch("Hit split aces"),
    "surrender": Switch("Late surrender"),
    "insurance": Switch("Insurance"),
    "hole_card": Choice(
        "Hole card", ("peek", "none"), ("Dealer peeks for blackjack", "No hole card")
    ),
    "penetration": Number("Share of the shoe dealt before a shuffle", 0, 1, whole=False),
    "min_bet": Number("Smallest bet", 1, 1_000_000),
    "max_bet": Number("Largest bet", 1, 1_000_000),
    "starting_chips": Number("Starting chips", 1, 1_000_000_000),
}
CHIP_RULES = {name: RULES[name] for name in ("min_bet", "max_bet", "starting_chips")}


def read_rules(given: Mapping[str, object], known: Mapping[str, RuleKind]) -> dict[str, RuleValue]:
    """Check rules that came as JSON or as typed text."""
    checked: dict[str, RuleValue] = {}
    for typed_name, typed_value in given.items():
        name = look_up("rule", typed_name, known)
        value = known[name].read(typed_value)
        if value is None:
            raise BadRules(f'"{known[name].label}" must be {known[name].expected}.', name)
        checked[name] = value
    return checked


def look_up(kind: str, typed: str, known: Iterable[str]) -> str:
    """The known name that was typed, or an error that suggests the nearest."""
    names = list(known)
    name = typed.strip().lower().replace("-", "_")
    if name in names:
        return name
    nearest = get_close_matches(name, names, n=1)
    advice = f"Did you mean {nearest[0]}?" if nearest else f"Choose from {', '.join(names)}."
    raise BadRules(f"There is no {kind} {shortened(typed)}. {advice}")
