"""Telling when two names could be taken for each other, by Unicode's confusables data."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

# By block, so that emoji newer than Python count too. The last holds the tags of Scotland's flag.
_EMOJI = re.compile(
    "[\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\U000e0020-\U000e007f]"
)
# Letters by category, but they read as an apostrophe, or only stretch an Arabic word.
_FILLER = re.compile("[\u02b0-\u02ff\u0640]")
# By their Unicode names: accents, the vowel points that a writer may leave out, and what is unseen.
_OVERLOOKED_MARK = re.compile("^(COMBINING (?!KATAKANA)|HEBREW|ARABIC)|VARIATION|INHERENT")


@lru_cache(maxsize=4096)
def skeleton(name: str) -> str:
    """Equal for names that differ only in case, accents, punctuation or look-alike letters."""
    # Imported late, since only a process that compares names needs its memory.
    from disarm import skeleton_key

    folded = skeleton_key("".join(_telling_characters(name)), digit_policy="tr39")
    # A capital I looks like an l, and case does not count. U+01C3 is a letter drawn as "!".
    return folded.replace("i", "l").replace("rn", "m").replace("!", "") or name


def reads_as(name: str, word: str) -> bool:
    """Whether the name is that word, whatever emoji or marks adorn it."""
    return "".join(filter(str.isalnum, skeleton(name))) == skeleton(word)


def _telling_characters(name: str) -> Iterator[str]:
    takes_marks = False
    for character in unicodedata.normalize("NFKD", name):
        category = unicodedata.category(character)
        if category[0] == "M":
            # In kana, Thai and the Indic scripts, which have no case, a mark makes another name.
            if takes_marks and not _OVERLOOKED_MARK.search(unicodedata.name(character, "")):
                yield character
        elif category[0] in "LN" and not _FILLER.match(character):
            takes_marks = category == "Lo"
            yield character
        elif character == "|" or _EMOJI.match(character):
            yield character
