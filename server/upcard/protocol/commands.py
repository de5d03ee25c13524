"""What a player sends on a socket. A class with a tag is a command; the others group them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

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


class Queue(Command, tag="queue"):
    pass


class Unqueue(Command, tag="unqueue"):
    pass


class SitOut(Command, tag="sit_out"):
    pass


class SitIn(Command, tag="sit_in"):
    pass


class Chat(Command, tag="chat"):
    text: str


class React(Command, tag="react"):
    emoji: Literal["👍", "👏", "😂", "😮", "😭", "🔥", "🍀"]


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


class StandAhead(ForRound, tag="stand_ahead"):
    on: bool = True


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
