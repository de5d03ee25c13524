"""A message that is not yet in any language."""

from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce
from typing import TypeAlias
from unicodedata import bidirectional

from msgspec import Struct

from upcard.words.languages import ENGLISH, Language, language


class Phrase(Struct, frozen=True, omit_defaults=True, gc=False):
    """A key of the catalogue, and its arguments."""

    key: str
    args: "Mapping[str, Argument]" = {}

    def __str__(self) -> str:
        return _in_english(self)

    def __hash__(self) -> int:
        return hash((self.key, frozenset(self.args.items())))

    def to(self, language: Language) -> str:
        args = {name: _plain(value, language) for name, value in self.args.items()}
        return language.format(self.key, args)

    def with_names_isolated(self) -> "Phrase":
        """For a left-to-right page, whose sentence a right-to-left name would turn round."""
        return Phrase(self.key, {name: _isolated(value) for name, value in self.args.items()})


# An added game may speak plain English. `str` gives the English of either.
Text: TypeAlias = str | Phrase
Argument: TypeAlias = int | float | Text | tuple[Text, ...]
# Beside some fields of English: the phrase of each, by its name or its path, such as "labels.0".
Words: TypeAlias = Mapping[str, Phrase] | None


def say(key: str, /, **args: Argument) -> Phrase:
    return Phrase(key, args)


def sentences(*whole: Text) -> Text:
    return reduce(lambda first, second: say("two-sentences", first=first, second=second), whole)


def either(choices: Iterable[Text]) -> Text:
    return reduce(lambda first, second: say("either-of", first=first, second=second), choices)


def words_of(by_path: Mapping[str, Text] | None = None, /, **by_name: Text | None) -> Words:
    texts = {**(by_path or {}), **by_name}
    return {path: text for path, text in texts.items() if isinstance(text, Phrase)} or None


# Every whole view of a table says its name and its bots' again.
@lru_cache(maxsize=1024)
def _in_english(phrase: Phrase) -> str:
    return phrase.to(language(ENGLISH))


def _plain(value: Argument, language: Language) -> str | float:
    if isinstance(value, tuple):
        return ", ".join(str(_plain(item, language)) for item in value)
    return value.to(language) if isinstance(value, Phrase) else value


def _isolated(value: Argument) -> Argument:
    turns = isinstance(value, str) and not {"R", "AL"}.isdisjoint(map(bidirectional, value))
    return f"\u200e\u2068{value}\u2069" if turns else value
