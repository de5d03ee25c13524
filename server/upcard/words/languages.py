"""The catalogue in each language. Fluent is loaded, and a message parsed, when first needed."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

ENGLISH = "en"
FOLDER = Path(__file__).parent
TAGS = sorted({path.parent.name for path in FOLDER.glob("*/*.ftl")})
# In Fluent, only a message, a term or a comment may start a line with one of these.
_ENTRY = re.compile(r"^(-?[A-Za-z][\w-]*) *=.*(?:\n(?![A-Za-z#-]).*)*", re.MULTILINE)
_PADDED_KEY = re.compile(r"^([\w-]+) *= *", re.MULTILINE)
_PADDED_VARIABLE = re.compile(r"\{ (\$[\w-]+) \}")


class Language:
    def __init__(self, tag: str) -> None:
        self.tag = tag
        # What a translation lacks is said in English.
        self._entries = entries_in(source(ENGLISH)) | entries_in(source(tag))
        self._without_args: dict[str, str] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def excerpt(self, keys: Iterable[str]) -> str:
        """These messages in Fluent, with the terms that they may use. No comments or padding."""
        wanted = set(keys)
        entries = (text for key, text in self._entries.items() if key in wanted or key[0] == "-")
        fluent = _PADDED_KEY.sub(r"\1=", "\n".join(entries))
        return _PADDED_VARIABLE.sub(r"{\1}", fluent)

    def format(self, key: str, args: Mapping[str, str | float]) -> str:
        if "$" in self._entries[key]:
            return self._format(key, dict(args))
        if key not in self._without_args:
            self._without_args[key] = self._format(key, {})
        return self._without_args[key]

    def _format(self, key: str, args: dict[str, str | float]) -> str:
        if not self._bundle.has_message(key):
            _add(self._bundle, self._entries[key])
        if not self._bundle.has_message(key):
            # A translator's slip, such as a lost brace, must not take a page down.
            _add(self._bundle, language(ENGLISH).excerpt([key]))
        pattern = self._bundle.get_message(key).value
        assert pattern is not None, key
        return str(self._bundle.format_pattern(pattern, args)[0])

    @cached_property
    def _bundle(self) -> "FluentBundle":
        from fluent.runtime import FluentBundle

        bundle = FluentBundle([self.tag, ENGLISH], use_isolating=False)
        _add(bundle, self.excerpt(()))
        return bundle


@cache
def language(tag: str) -> Language:
    return Language(tag)


@cache
def name_of(tag: str) -> str:
    """In itself. Every page needs all the names, and none needs all the catalogues."""
    return entries_in(source(tag)).get("language-name", f"={tag}").partition("=")[2].strip()


def nearest(wanted: Iterable[str]) -> Language:
    """For the first of these tags that has any. `es-MX` finds `es`, and `pt-PT` finds `pt-BR`."""
    ours = {tag.lower(): tag for tag in TAGS}
    for tag in map(str.lower, wanted):
        family = tag.partition("-")[0]
        for name in tag, family, *(name for name in ours if name.startswith(f"{family}-")):
            if name in ours:
                return language(ours[name])
    return language(ENGLISH)


def source(tag: str, files: str = "*") -> str:
    paths = sorted((FOLDER / tag).glob(f"{files}.ftl"))
    return "\n".join(path.read_text(encoding="utf-8-sig") for path in paths)


def entries_in(fluent: str) -> dict[str, str]:
    return {entry[1]: entry[0].rstrip() for entry in _ENTRY.finditer(fluent)}


def _add(bundle: "FluentBundle", fluent: str) -> None:
    from fluent.runtime import FluentResource

    bundle.add_resource(FluentResource(fluent))
