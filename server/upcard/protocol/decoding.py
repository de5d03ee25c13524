"""The one place where JSON from outside is read."""

from typing import TypeVar

import msgspec

from upcard.protocol.fields import bad_field
from upcard.protocol.refusals import Code, Refusal
from upcard.words import say

MESSAGE_BYTES = 4096
_DEEPEST_NESTING = 8

T = TypeVar("T")

# 1e999 is read as infinity, so that its refusal can carry the id and name the field.
_decoder = msgspec.json.Decoder(float_hook=float)


def read_object(data: bytes) -> dict[str, object]:
    if len(data) > MESSAGE_BYTES:
        raise too_large()
    try:
        value = _decoder.decode(data.removeprefix(b"\xef\xbb\xbf"))
    except msgspec.ValidationError:
        raise Refusal(Code.BAD_REQUEST, say("number-too-large")) from None
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise Refusal(Code.BAD_JSON, say("not-json")) from None
    except RecursionError:
        raise _too_deep() from None
    if not is_small(data):
        _check_nesting(value, _DEEPEST_NESTING)
    if not isinstance(value, dict):
        raise Refusal(Code.BAD_REQUEST, say("not-an-object"))
    return value


def is_small(data: bytes) -> bool:
    """Whether it is plainly within the limits on size and nesting."""
    return len(data) <= MESSAGE_BYTES and data.count(b"{") + data.count(b"[") <= _DEEPEST_NESTING


def shaped(fields: dict[str, object], shape: type[T]) -> T:
    try:
        return msgspec.convert(fields, shape)
    except msgspec.ValidationError:
        raise bad_field(fields, shape) from None


def too_large(most: int = MESSAGE_BYTES) -> Refusal:
    return Refusal(Code.TOO_LARGE, say("too-many-bytes", bytes=str(most)))


def _check_nesting(value: object, room: int) -> None:
    if isinstance(value, dict | list):
        if not room:
            raise _too_deep()
        for item in value.values() if isinstance(value, dict) else value:
            _check_nesting(item, room - 1)


def _too_deep() -> Refusal:
    return Refusal(Code.TOO_LARGE, say("nested-too-deep", most=_DEEPEST_NESTING))
