"""What people type, made fit to show: any script, but nothing invisible or disruptive."""

import unicodedata

from upcard.protocol.refusals import Code, Refusal

PLAYER_NAME_LENGTH = 32
TABLE_NAME_LENGTH = 48

# Persian, Indic scripts and emoji need the joiners; some flags need the tag characters.
_NEEDED_FORMATTING = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Letters and symbols by category, yet drawn as nothing.
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")
# No script needs more marks on one letter.
_MOST_STACKED_MARKS = 4


def clean(text: str) -> str:
    """One line, without control characters, direction overrides or towers of marks."""
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", text):
        category = unicodedata.category(character)
        if character.isspace() or character in _BLANKS:
            character = " "
        elif category in ("Cc", "Cf", "Cs") and character not in _NEEDED_FORMATTING:
            continue
        if category[0] == "M":
            marks += 1
            if marks > _MOST_STACKED_MARKS:
                continue
        elif category != "Cf":
            marks = 0
        kept.append(character)
    line = " ".join("".join(kept).split())
    return line if any(map(_is_visible, line)) else ""


def player_name(typed: str) -> str:
    return _name(typed, "A name", PLAYER_NAME_LENGTH)


def table_name(typed: str) -> str:
    return _name(typed, "A table's name", TABLE_NAME_LENGTH)


def _name(typed: str, what: str, longest: int) -> str:
    name = clean(typed)
    if not name:
        raise Refusal(Code.BAD_NAME, f"{what} needs at least one visible character.")
    if len(name) > longest:
        raise Refusal(Code.BAD_NAME, f"{what} has at most {longest} characters, not {len(name)}.")
    return name


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] not in "MZ" and category != "Cf"
