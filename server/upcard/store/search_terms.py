"""What the search for a player goes by: the start of any word of their name, in plain letters."""

import re

from anyascii import anyascii

# Each term begins with one of these, so that names which start with the text are found first.
_WHOLE_NAME, _LATER_WORD = "0", "1"
_LONGEST = 48
# A capital starts a word too, as in BigTom, and in what anyascii makes of Chinese.
_WORD_START = re.compile(r"(?<=[^A-Za-z0-9])[A-Za-z0-9]|(?<=[a-z])[A-Z]")


def terms_of(name: str) -> list[str]:
    plain = anyascii(name)
    later = {_term(_LATER_WORD, plain[word.start() :]) for word in _WORD_START.finditer(plain)}
    return [_term(_WHOLE_NAME, plain), *sorted(later)]


def starts_of(typed: str) -> list[str]:
    """How the terms that match begin, best first."""
    return [_term(kind, anyascii(typed)) for kind in (_WHOLE_NAME, _LATER_WORD)]


def _term(kind: str, plain: str) -> str:
    return kind + " ".join(plain.lower().split())[:_LONGEST]
