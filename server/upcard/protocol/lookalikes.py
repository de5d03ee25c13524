"""Telling when two names could be taken for each other."""

import unicodedata
from functools import lru_cache

# Latin letters, and the digits, Cyrillic, Greek and small capitals that are drawn like them.
_DRAWN_LIKE = {
    "a": "АаΑαɑᴀ",
    "b": "ВвЬΒʙ",
    "c": "Ссϲᴄ",
    "d": "ԁᎠᴅ",
    "e": "ЕеΕᎬᴇ",
    "h": "НнһΗʜ",
    "j": "Јј",
    "k": "КкΚκᴋ",
    "l": "Ii1|ıІіӀӏΙιʟǀ",
    "m": "МмΜᴍ",
    "n": "Νпɴ",
    "o": "0ОоΟοօᴏ",
    "p": "РрΡρᴘ",
    "r": "гʀ",
    "s": "Ѕѕꜱ",
    "t": "ТтΤτᴛ",
    "v": "νѵᴠ",
    "x": "ХхΧχ",
    "y": "УуΥʏ",
    "z": "Ζ",
}
_TO_LATIN = {ord(twin): latin for latin, twins in _DRAWN_LIKE.items() for twin in twins}


@lru_cache(maxsize=4096)
def skeleton(name: str) -> str:
    """Equal for names that differ only in case, accents, punctuation or look-alike letters."""
    letters = unicodedata.normalize("NFKD", name).translate(_TO_LATIN).casefold()
    return "".join(filter(_tells_apart, letters)).replace("rn", "m") or name


def _tells_apart(character: str) -> bool:
    # An accent is easily overlooked. An Indic vowel sign is a mark too, but makes another name.
    category = unicodedata.category(character)
    is_vowel_sign = category[0] == "M" and "VOWEL" in unicodedata.name(character, "")
    return category[0] in "LN" or is_vowel_sign
