"""Two languages made from the English, with no Latin letter left as it was.

One is 40% longer, and the other runs from right to left. They are catalogue text and nothing else.
"""

import re
from functools import cache
from string import ascii_letters

from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Transformer

from tests.support.translated import translated
from upcard.words import languages

LONG, RIGHT_TO_LEFT = "en-XA", "ar-XB"
MADE_UP = LONG, RIGHT_TO_LEFT
TRANSLATIONS = [tag for tag in languages.TAGS if tag not in (languages.ENGLISH, *MADE_UP)]

_ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþʠŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
_LETTERS = {
    LONG: {
        letter: twin + twin.lower() * (letter in "aeiouAEIOUnry")
        for letter, twin in zip(ascii_letters, _ACCENTED, strict=True)
    },
    RIGHT_TO_LEFT: dict(zip(ascii_letters, "ابجديفغهإخكلمنوحقرستأذضشىز" * 2, strict=True)),
}
# Real locales, whose dates and lists have no Latin letters either.
_SETTINGS = {
    LONG: {"language-locale": "el", "language-direction": "ltr"},
    RIGHT_TO_LEFT: {"language-locale": "ar", "language-direction": "rtl"},
}
_UNSEEN = "[\u2068\u2069\u200e\u200f\u061c]*"
_real_source = languages.source


class _Respell(Transformer):
    def __init__(self, tag):
        self._letters = str.maketrans(_LETTERS[tag])

    def visit_TextElement(self, node):
        node.value = node.value.translate(self._letters)
        return node


@cache
def _source(tag, files="*"):
    if tag not in MADE_UP:
        return _real_source(tag, files)
    respelt = serialize(_Respell(tag).visit(parse(_real_source(languages.ENGLISH, files))))
    settings = _SETTINGS[tag] | {"language-lowers-labels": "yes"}
    return respelt + "".join(f"{key} = {value}\n" for key, value in settings.items())


def install():
    """As if each had a folder in the catalogue."""
    languages.source = _source
    languages.TAGS += [tag for tag in MADE_UP if tag not in languages.TAGS]


def said(english, tag):
    """What matches that text in the language. Names and numbers in it may stay as they are."""
    if tag not in MADE_UP:
        return english if tag == languages.ENGLISH else translated(english, tag)

    def pattern(character):
        if character in ascii_letters:
            return f"(?:{character}|{_LETTERS[tag][character]})"
        return "[.,]" if character in ".," else re.escape(character).replace("\\ ", " ")

    return re.compile(f"^{_UNSEEN}{_UNSEEN.join(map(pattern, english))}{_UNSEEN}$")


@cache
def english_words():
    """Whatever a page might say outside the catalogue is likely to hold one of these."""
    messages = languages.entries_in(_real_source(languages.ENGLISH)).values()
    text = " ".join(message.partition("=")[2] for message in messages).lower()
    return sorted(set(re.findall(r"[a-z]{3,}", text)) - {"upcard"})
