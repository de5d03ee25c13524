"""Codes that people read out, write down and type."""

import secrets
import unicodedata

# No two of these look alike. Without vowels, they spell no word.
ALPHABET = "23456789CDFHJKMNPRTVWXY"
_MISREAD = str.maketrans("ZSGBUOQ0", "2568VDDD")


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def as_meant(typed: str) -> str:
    """In any letter case or width, with any spaces and dashes."""
    letters = filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper())
    return "".join(letters).translate(_MISREAD)
