"""Telling when two names could be taken for each other, by Unicode's confusables data."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

from msgspec import Struct, field, json

# By block, so that emoji newer than Python count too.
_EMOJI = re.compile("[\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]")
# Unseen, except that after a black flag they make it Scotland's or England's.
_TAG = re.compile("[\U000e0020-\U000e007f]")
# Letters by category, but they read as an apostrophe, or only stretch an Arabic word.
_FILLER = re.compile("[\u02b0-\u02ff\u0640]")
# By their Unicode names: accents, the vowel points that a writer may leave out, and what is unseen.
_OVERLOOKED_MARK = re.compile("^(COMBINING (?!KATAKANA)|HEBREW|ARABIC)|VARIATION|INHERENT")
# Letters that Unicode names as a form of a plain one, such as a small capital or one with a hook.
_LATIN_VARIANT = re.compile(r"LATIN (?:\w+ )?LETTER (?:SMALL CAPITAL )?([A-Z])(?: WITH .*)?")
# A capital I looks like an l, and case does not count. U+01C3, a letter, has become a "!".
# The rest pass for Latin letters, though the confusables data does not say so.
_NEAR_TWINS = str.maketrans(
    "i1|0" + "πλωшѻҏҡҥџ" + "ǝɛŋʌȷþĸʍɺ" + "ղւժⲃⲍⲑⳏᛒᚱടင០〡ᅵ",
    "lllo" + "nawwopkhu" + "eenajpkml" + "nldbzopbrscoll",
    "!",
)
# Drawn as a c and a u, but decomposed to a sigma and a mu.
_LOST_IN_DECOMPOSING = str.maketrans("\u03f2\u03f9\u00b5", "cCu")

_WORD_BREAK = re.compile(r"[\s_.-]")
# First consonant, vowels and last sound. It is matched against an outline, where an i is an l.
_VIETNAMESE_SYLLABLE = re.compile(
    "([cgknpt]h|ngh?|gl|qu|tr|[b-dghk-nr-tvx])?"
    "(([ou]?[aely]|[ou]|le|u?ye|uo)(ch?|n[gh]?|[lmoptuy])?|(l|u|uy)a)"
)
# The five tones, the circumflex, the breve, the horn, and the barred d.
_VIETNAMESE_ACCENT = re.compile("[\u0300\u0301\u0303\u0309\u0323\u0302\u0306\u031b\u0111]")
# Two letters whose capitals are drawn as Đ, and the caron and macron, for the breve and tilde.
_ACCENT_TWINS = str.maketrans("\u00f0\u0256\u030c\u0304", "\u0111\u0111\u0306\u0303")


class _Confusable(Struct):
    text: str = field(name="c")


@lru_cache(maxsize=4096)
def skeleton(name: str) -> str:
    """Equal for names that differ only in case, accents, punctuation or look-alike letters.

    Accents do count in a Vietnamese word, where they are all that tells many names apart.
    """
    accents = "".join(map(_vietnamese_accents, _WORD_BREAK.split(name)))
    return (_outline(name) or name) + accents


def reads_as(name: str, word: str) -> bool:
    """Whether the name is that word, whatever emoji or marks adorn it."""
    return "".join(filter(str.isalnum, _outline(name))) == _outline(word)


def plain_letters(text: str) -> str:
    """The text in small letters, with no accents or punctuation, and one letter for all its twins.

    That is the Latin letter or digit, if there is one.
    """
    return "".join(map(_plain_letter, _telling_characters(text)))


def _outline(name: str) -> str:
    return plain_letters(name).translate(_NEAR_TWINS).replace("rn", "m")


def _vietnamese_accents(word: str) -> str:
    if not _VIETNAMESE_SYLLABLE.fullmatch("".join(filter(str.isalpha, _outline(word)))):
        return ""
    decomposed = unicodedata.normalize("NFKD", word.lower()).translate(_ACCENT_TWINS)
    # Writers differ on which vowel carries the tone.
    return "".join(sorted(_VIETNAMESE_ACCENT.findall(decomposed)))


@lru_cache(maxsize=4096)
def _plain_letter(character: str) -> str:
    """Case does not count, so a letter with no Latin twin goes by that of its other case."""
    # Most names are settled here, and the confusables data is never read.
    if character.isascii() or unicodedata.category(character)[0] == "M":
        return character.lower()
    own, small, capital = map(_twin, (character, character.casefold(), character.upper()))
    return next(filter(str.isascii, (own, small, capital)), small).lower()


def _twin(text: str) -> str:
    twin = "".join(map(_unadorned, text)).translate(_twins())
    return "".join(map(_unadorned, unicodedata.normalize("NFD", twin)))


def _unadorned(character: str) -> str:
    name = unicodedata.name(character, "")
    if variant := _LATIN_VARIANT.fullmatch(name):
        return variant[1]
    return "" if _OVERLOOKED_MARK.match(name) and unicodedata.combining(character) else character


@cache
def _twins() -> dict[int, str]:
    """For each confusable character outside ASCII, its twin that comes first in Unicode."""
    data = files("confusable_homoglyphs").joinpath("confusables.json").read_bytes()
    twins: dict[int, str] = {}
    # A character lists its prototype, and a prototype all its twins. Direction marks surround some.
    rows = json.decode(data, type=dict[str, list[_Confusable]]).items()
    for first, others in sorted(rows, key=lambda row: len(row[1])):
        alike = [text.strip("\u200e") for text in (first, *(other.text for other in others))]
        plainest = first if first.isascii() else min(filter(None, alike))
        twins |= {ord(text): plainest for text in alike if len(text) == 1 and not text.isascii()}
    return twins


def _telling_characters(name: str) -> Iterator[str]:
    takes_marks, has_flag = False, "🏴" in name
    for character in unicodedata.normalize("NFKD", name.translate(_LOST_IN_DECOMPOSING)):
        category = unicodedata.category(character)
        if category[0] == "M":
            # In kana, Thai and the Indic scripts, which have no case, a mark makes another name.
            if takes_marks and not _OVERLOOKED_MARK.search(unicodedata.name(character, "")):
                yield character
        elif category[0] in "LN" and not _FILLER.match(character):
            takes_marks = category == "Lo"
            yield character
        elif character == "|" or _EMOJI.match(character) or (has_flag and _TAG.match(character)):
            yield character
