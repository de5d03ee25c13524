"""Finds what a real translation says for some English, so that one walk serves every language."""

import re
from functools import cache
from itertools import product

from fluent.syntax import ast as ftl
from fluent.syntax import parse

from upcard.words import languages

_UNSEEN = "[\u2068\u2069\u200e\u200f\u061c]*"


class _Blank(str):
    """An argument, by its name."""


def _wordings(pattern):
    """Each way that a message can come out, as its pieces of text and its blanks."""

    def ways(element):
        if isinstance(element, ftl.TextElement):
            return [(element.value,)]
        inside = element.expression
        if isinstance(inside, ftl.SelectExpression):
            return [way for one in inside.variants for way in _wordings(one.value)]
        return [(_Blank(inside.id.name if isinstance(inside, ftl.VariableReference) else ""),)]

    return [sum(parts, ()) for parts in product(*map(ways, pattern.elements))]


@cache
def _catalogue(tag):
    body = parse(languages.source(tag)).body
    return {one.id.name: _wordings(one.value) for one in body if isinstance(one, ftl.Message)}


def _letters(wording):
    return sum(len(piece) for piece in wording if not isinstance(piece, _Blank))


def _regex(wording, fill):
    def piece(text):
        return fill(text) if isinstance(text, _Blank) else re.sub(r"\\?\s", r"\\s", re.escape(text))

    return _UNSEEN.join(map(piece, wording))


def _argument(tag, english):
    if re.fullmatch(r"[\d.,]+", english):
        return r"[\d.,\s]+"
    return f"(?:{_in(tag, english) or '.+'})"


@cache
def _in(tag, english):
    """Of the messages that fit, those with the most letters of their own count."""
    fits = []
    for key, wordings in _catalogue(languages.ENGLISH).items():
        for wording in filter(_letters, wordings):
            if found := re.fullmatch(_regex(wording, lambda _: "(.+)"), english):
                blanks = [piece for piece in wording if isinstance(piece, _Blank)]
                fits.append(
                    (_letters(wording), key, dict(zip(blanks, found.groups(), strict=True)))
                )
    most = max((letters for letters, *_ in fits), default=0)
    return "|".join(
        _regex(wording, lambda name, given=given: _argument(tag, given.get(name, "")))
        for letters, key, given in fits
        for wording in filter(_letters, _catalogue(tag).get(key, ()))
        if letters == most
    )


def translated(english, tag):
    """What matches it in that language. A name or a number stays as it is."""
    theirs = _in(tag, english)
    return re.compile(f"^{_UNSEEN}(?:{theirs}){_UNSEEN}$") if theirs else english
