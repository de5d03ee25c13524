"""The rules that a host may change, and the values that each one takes."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from reprlib import repr as shortened

from msgspec import Struct

RuleValue = bool | int | float | str


class BadRules(ValueError):
    """The message names the cause, in words for whoever chose the rules."""


class Rules(Struct, frozen=True):
    decks: int = 1
    hit_soft_17: bool = False
    penetration: float = 0.0


class Switch(Struct, frozen=True):
    label: str

    @property
    def expected(self) -> str:
        return "true or false"

    def read(self, value: object) -> bool | None:
        if isinstance(value, str):
            return {"true": True, "false": False}.get(value.strip().lower())
        return value if isinstance(value, bool) else None


class Number(Struct, frozen=True):
    label: str
    least: float
    most: float
    whole: bool = True

    @property
    def expected(self) -> str:
        return f"a {'whole ' if self.whole else ''}number from {self.least} to {self.most}"

    def read(self, value: object) -> float | None:
        if isinstance(value, str):
            with suppress(ValueError):
                value = float(value)
        if isinstance(value, bool) or not isinstance(value, int | float):
            return None
        if not self.least <= value <= self.most or (self.whole and value % 1):
            return None
        return int(value) if self.whole else float(value)


RULES: dict[str, Switch | Number] = {
    "decks": Number("Decks", 1, 8),
    "hit_soft_17": Switch("Dealer hits soft 17"),
    "penetration": Number("Share of the shoe dealt before a shuffle", 0, 1, whole=False),
}


def read_rules(given: Mapping[str, object]) -> dict[str, RuleValue]:
    """Check rules that came as JSON or as typed text."""
    checked: dict[str, RuleValue] = {}
    for typed_name, typed_value in given.items():
        name = look_up("rule", typed_name, RULES)
        value = RULES[name].read(typed_value)
        if value is None:
            raise BadRules(f"{name} must be {RULES[name].expected}, not {shortened(typed_value)}.")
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
