"""Codes that people read out, write down and type."""

import re
import secrets

from upcard.protocol.lookalikes import plain_letters
from upcard.protocol.text import plain_digits

# No two of these look alike. Without vowels, they spell no word.
ALPHABET = "23456789CDFHJKMNPRTVWXY"
_MISREAD = str.maketrans("ZSGBUOQ0", "2568VDDD")


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def as_meant(typed: str) -> str:
    """In any letter case, width or script, with any spaces and dashes."""
    # A digit goes by its value and a letter by its capital, since that is how a code is shown:
    # an Arabic 5 looks like an o, and a small Greek N like a v.
    letters = plain_letters(plain_digits(typed).upper()).upper()
    return re.sub("[^0-9A-Z]", "", letters).translate(_MISREAD)
