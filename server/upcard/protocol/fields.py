"""What a person is told when a field of a command or a request is missing or wrong."""

from collections.abc import Mapping

import msgspec
from msgspec import inspect

from upcard.protocol.refusals import Code, Refusal

# By the field's name, or by type and name. {least}, {most} and {choices} are filled in from the
# bounds of the field's type.
ADVICE = {
    "Bet.amount": "A bet is a whole number of chips.",
    "Grant.amount": "Give {least} to {most} chips.",
    "QrRequest.text": "A QR code holds {least} to {most} characters.",
    "action": "Name the move to make, as text.",
    "coach": "Say whether the coach is on or off.",
    "code": "Give the code, as text.",
    "emoji": "React with one of {choices}.",
    "id": "A command's label has {least} to {most} characters.",
    "name": "Give a name, as text.",
    "on": "Say whether to switch that on or off.",
    "opening": "A contribution to the shuffle comes with its shoe's number and edition.",
    "passphrase": "Give the passphrase, as text.",
    "player": "Say which player you mean.",
    "pledge": "A pledge for the shuffle is 64 hexadecimal digits, in lower case.",
    "preset": "Name the game to play.",
    "private": "Say whether the table is private or not.",
    "round": "Say which round this is for, by its number.",
    "rounds": "An evening has {least} to {most} rounds, or no set end.",
    "rules": "Give each house rule by its name, with its value.",
    "seat": "Choose a seat from 0 to 6, or up to {most} at a party table.",
    "style": "A bot's style is one of {choices}.",
    "text": "Write a message, as text.",
    "turn": "Say which turn this is for, by its number.",
    "turn_seconds": "Allow {least} to {most} seconds for a decision.",
}
_NO_ADVICE = "Something in that message is missing or wrong."


class BadField(Refusal):
    """The message is for a person. A program finds the field's name beside it."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(Code.BAD_REQUEST, message)
        self.field = field


def bad_field(given: Mapping[str, object], shape: type) -> Refusal:
    """The refusal for the first field that does not fit the shape."""
    for field in msgspec.structs.fields(shape):
        name = field.encode_name
        if not (_fits(given[name], field.type) if name in given else not field.required):
            advice = ADVICE.get(f"{shape.__name__}.{name}") or ADVICE.get(name, _NO_ADVICE)
            return BadField(name, advice.format_map(_limits(inspect.type_info(field.type))))
    return Refusal(Code.BAD_REQUEST, _NO_ADVICE)


def _fits(value: object, kind: object) -> bool:
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return False
    return True


def _limits(kind: inspect.Type) -> dict[str, str]:
    match kind:
        case inspect.UnionType(types=(first, *_)):
            return _limits(first)
        case inspect.LiteralType(values=values):
            return {"choices": ", ".join(map(str, values))}
        case inspect.IntType(ge=int(least), lt=int(beyond)):
            return _span(least, beyond - 1)
        case inspect.IntType(ge=least, le=most) | inspect.FloatType(ge=least, le=most):
            return _span(least, most)
        case inspect.StrType(min_length=least, max_length=most):
            return _span(least or 0, most)
    return {}


def _span(least: float | None, most: float | None) -> dict[str, str]:
    bounds = {"least": least, "most": most}
    return {name: f"{bound:,}" for name, bound in bounds.items() if bound is not None}
