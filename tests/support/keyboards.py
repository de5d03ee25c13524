"""A code as it is typed on keyboards that have no Latin letters or digits."""

_DIGITS = "23456789"
# Arabic, Persian, Devanagari, Bengali and Thai.
_TWOS = 0x662, 0x6F2, 0x968, 0x9E8, 0xE52
_KEYBOARDS = [
    *(dict(zip(map(ord, _DIGITS), range(two, two + 8), strict=True)) for two in _TWOS),
    # Cyrillic, and Greek.
    str.maketrans("CHKMPTXY3", "\u0421\u041d\u041a\u041c\u0420\u0422\u0425\u0423\u0417"),
    str.maketrans("HKMNPTXY", "\u0397\u039a\u039c\u039d\u03a1\u03a4\u03a7\u03a5"),
    # Japanese: wide letters, and its own dash.
    {code: code + 0xFEE0 for code in range(ord("2"), ord("Z"))} | {ord("-"): 0x30FC},
]


def in_other_scripts(code):
    capitals = [code.translate(keyboard) for keyboard in _KEYBOARDS]
    return capitals + [typed.lower() for typed in capitals]
