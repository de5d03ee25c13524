"""What a client sends on a socket."""

from collections.abc import Iterator
from reprlib import repr as shortened
from typing import Annotated

from msgspec import Meta, Struct

from upcard.protocol.decoding import shaped
from upcard.protocol.refusals import Code, Refusal

SEATS = 7
ID_LENGTH = 64

SeatNumber = Annotated[int, Meta(ge=0, lt=SEATS)]
# Bounded, so that any command that was read can also be encoded.
Serial = Annotated[int, Meta(ge=-(2**53), le=2**53)]


class Command(Struct, kw_only=True, tag_field="do"):
    id: Annotated[str, Meta(min_length=1, max_length=ID_LENGTH)] | None = None

    @property
    def verb(self) -> str:
        return str(self.__struct_config__.tag)


class Ping(Command, tag="ping"):
    pass


class Sit(Command, tag="sit"):
    seat: SeatNumber | None = None


class Leave(Command, tag="leave"):
    pass


class ForRound(Command):
    """Something that a seat does outside a turn, in the round that it names."""

    round: Serial


class Bet(ForRound, tag="bet"):
    amount: int | float


class Rebuy(ForRound, tag="rebuy"):
    pass


class Ready(ForRound, tag="ready"):
    pass


class Insure(ForRound, tag="insure"):
    pass


class Decline(ForRound, tag="decline"):
    pass


class Move(Command):
    """An answer to the decision that `turn` names."""

    turn: Serial


class Hit(Move, tag="hit"):
    pass


class Stand(Move, tag="stand"):
    pass


class Double(Move, tag="double"):
    pass


class Split(Move, tag="split"):
    pass


class Surrender(Move, tag="surrender"):
    pass


def _kinds(parent: type[Command]) -> Iterator[type[Command]]:
    for kind in parent.__subclasses__():
        yield from _kinds(kind) if kind.__subclasses__() else [kind]


COMMANDS = {str(kind.__struct_config__.tag): kind for kind in _kinds(Command)}


def read_command(fields: dict[str, object]) -> Command:
    verb = fields.get("do")
    if not isinstance(verb, str):
        raise Refusal(Code.BAD_REQUEST, 'A command names what to do, as in {"do": "sit"}.')
    if verb not in COMMANDS:
        raise Refusal(Code.UNKNOWN_COMMAND, f"There is no command {shortened(verb)}.")
    return shaped(fields, COMMANDS[verb])


def command_id(fields: dict[str, object]) -> str | None:
    """The id to answer with, even when the rest of the command is wrong."""
    given = fields.get("id")
    return given if isinstance(given, str) and len(given) <= ID_LENGTH else None
