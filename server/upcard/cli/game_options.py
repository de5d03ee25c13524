"""The options by which commands choose a game."""

import re
from typing import Annotated

from typer import Option

from upcard.cli.failure import Failure

PresetOption = Annotated[str, Option("--preset", metavar="NAME", help="The game, such as vegas.")]
RuleOptions = Annotated[
    list[str] | None,
    Option("--rule", metavar="NAME=VALUE", help="Change a rule, such as decks=2. May be repeated."),
]
JsonOption = Annotated[bool, Option("--json", help="Print JSON.")]


def given_rules(typed: list[str] | None, preset: str) -> dict[str, object]:
    """Checked here, so that an error can name each rule as it is typed."""
    from upcard.games.presets import find_preset
    from upcard.games.rules import BadRules

    rules: dict[str, object] = {}
    for rule in typed or []:
        name, equals, value = rule.partition("=")
        if not equals:
            raise Failure(f"--rule takes NAME=VALUE, such as decks=2, not {rule!r}.")
        rules[name] = value
    try:
        find_preset(preset).with_rules(rules)
    except BadRules as error:
        options = ", ".join(f"--rule {name}" for name in error.rules)
        raise Failure(f"{options}: {error}" if options else str(error)) from None
    return rules


def words(typed: str) -> list[str]:
    """A list with commas or spaces between its items."""
    return re.findall(r"[^\s,]+", typed)
