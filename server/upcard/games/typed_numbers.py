"""Numbers as people type them: in any script's digits, and grouped as any country does."""

import math
import re
from unicodedata import decimal

_LONGEST = 40
# Each sign that we read, and those that other scripts and keyboards have for it.
_SIGNS = {
    ".": "\u066b\u3002\uff0e",
    ",": "\u060c\u066c\u3001\uff0c",
    "'": "\u2019\u02bc\uff07",
    "%": "\u066a\uff05",
}
_PLAIN_SIGNS = {ord(twin): sign for sign, twins in _SIGNS.items() for twin in twins}
_WHOLE = re.compile(
    r"""(?P<whole> [-+]?
      (?: \d+
        | [1-9]\d{0,2} (?P<group>[.,'_ ]) \d{3} (?: (?P=group) \d{3} )*   # 1.000.000
        | [1-9]\d? (?P<lakh>[.,'_ ]) (?: \d{2} (?P=lakh) )+ \d{3}         # 1,00,000
      ))
    (?: (?!(?P=group)|(?P=lakh)) [.,] 00? )?                              # 25.0 or 25,00
    """,
    re.VERBOSE,
)


def read_whole(typed: str) -> int | None:
    """None for a fraction, and for whatever could be meant in two ways."""
    text = _plain(typed)
    found = _WHOLE.fullmatch(text) if len(text) <= _LONGEST else None
    return int(re.sub("[.,'_ ]", "", found["whole"])) if found else None


def read_number(typed: str) -> float | None:
    """A whole number if it reads as one, or else what a program would write: 7.5 or 1e6."""
    whole = read_whole(typed)
    return _finite(_plain(typed)) if whole is None else whole


def read_fraction(typed: str) -> float | None:
    """Here a point or a comma is always the decimal one: 0.750, 0,75 and 75% are the same."""
    text = _plain(typed).replace(",", ".")
    number = _finite(text.removesuffix("%"))
    return number / 100 if number and text.endswith("%") else number


def _plain(typed: str) -> str:
    spaced = " ".join(typed.translate(_PLAIN_SIGNS).split())
    return re.sub(r"\d", lambda digit: str(decimal(digit[0])), spaced)


def _finite(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if math.isfinite(number) else None
