"""From a decoded frame to a command."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from reprlib import repr as shortened
from typing import TYPE_CHECKING

import msgspec

from upcard.protocol import host_commands  # noqa: F401 (so that `_kinds` finds them)
from upcard.protocol.commands import ID_LENGTH, Command, OwnAction
from upcard.protocol.decoding import is_small, shaped
from upcard.protocol.refusals import Code, Refusal
from upcard.words import say


def _kinds(parent: type[Command]) -> Iterator[type[Command]]:
    for kind in parent.__subclasses__():
        yield from _kinds(kind) if kind.__subclasses__() else [kind]


COMMANDS = {
    str(kind.__struct_config__.tag): kind for kind in _kinds(Command) if kind is not OwnAction
}

if TYPE_CHECKING:
    AnyCommand = Command
else:
    AnyCommand = reduce(or_, COMMANDS.values())

_decoder: msgspec.json.Decoder[Command] = msgspec.json.Decoder(AnyCommand)


def well_formed_command(text: bytes) -> Command | None:
    """The quick way. For None, `read_object` and `read_command` find what is wrong, if anything."""
    try:
        return _decoder.decode(text) if is_small(text) else None
    except msgspec.DecodeError:
        return None


def read_command(fields: dict[str, object]) -> Command:
    verb = fields.get("do")
    if not isinstance(verb, str):
        raise Refusal(Code.BAD_REQUEST, say("no-verb"))
    if verb in COMMANDS:
        return shaped(fields, COMMANDS[verb])
    if "turn" in fields or "round" in fields:
        return shaped(fields | {"do": "own_action", "action": verb}, OwnAction)
    raise unknown_command(verb)


def unknown_command(verb: str) -> Refusal:
    return Refusal(Code.UNKNOWN_COMMAND, say("no-such-command", verb=shortened(verb)))


def command_id(fields: dict[str, object]) -> str | None:
    """The id to answer with, even when the rest of the command is wrong."""
    given = fields.get("id")
    return given if isinstance(given, str) and len(given) <= ID_LENGTH else None
