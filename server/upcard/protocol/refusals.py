"""Every way in which the server says no. Programs rely on the codes; messages are for people."""

from enum import StrEnum, auto

from upcard.words import Text, say


class Code(StrEnum):
    # The message itself is wrong.
    BAD_JSON = auto()
    BINARY_FRAME = auto()
    TOO_LARGE = auto()
    UNKNOWN_COMMAND = auto()
    BAD_REQUEST = auto()  # a field is missing, of the wrong type or out of range
    BAD_NAME = auto()
    BAD_RULES = auto()  # an unknown preset or rule, or a value that the rule does not take
    BAD_TEXT = auto()
    BAD_CODE = auto()  # a join, transfer or recovery code: wrong, used or too old
    BAD_PASSPHRASE = auto()
    BAD_BET = auto()
    BAD_PROGRESS = auto()  # damaged, past a bound, or of another version
    STALE_PROGRESS = auto()  # it has changed since that revision: read it, merge, and send again
    NOT_FOUND = auto()
    METHOD_NOT_ALLOWED = auto()

    # The sender may not do that.
    FOREIGN_ORIGIN = auto()
    NO_PLAYER = auto()  # no name was given yet, or the token is unknown
    WATCH_ONLY = auto()
    NOT_HOST = auto()
    NOT_ADMIN = auto()  # the operator's token is missing or wrong
    MEMBERS_ONLY = auto()
    NEEDS_APPROVAL = auto()  # the host has not let this newcomer in
    COACH_OFF = auto()
    MUTED = auto()
    TOO_FAST = auto()
    TOO_MANY = auto()  # from one address

    # The way to the table is shut.
    NO_TABLE = auto()
    TABLE_CLOSED = auto()
    LINK_REPLACED = auto()
    REMOVED = auto()
    FORGOTTEN = auto()
    BANNED = auto()

    # The table does not allow it now.
    SEAT_TAKEN = auto()
    TABLE_FULL = auto()
    ALREADY_SEATED = auto()
    NOT_SEATED = auto()
    NO_SUCH_PLAYER = auto()
    LOCKED = auto()
    PAUSED = auto()
    STALE_ROUND = auto()
    STALE_TURN = auto()  # that decision is over: a doubled move ends here
    NOT_YOUR_TURN = auto()
    ILLEGAL_ACTION = auto()  # not among the actions that the view offers

    # The fault is the server's.
    UNAVAILABLE = auto()  # the store is away: send the same command again
    BUSY = auto()
    SERVER_FULL = auto()
    TABLE_DAMAGED = auto()
    INTERNAL = auto()


class Refusal(Exception):
    """Raised instead of changing anything."""

    # Of the command or request, if one was missing or wrong.
    field: str | None = None

    def __init__(self, code: Code, text: Text) -> None:
        super().__init__(text)
        self.code = code
        self.text = text

    @property
    def message(self) -> str:
        return str(self.text)


def no_player() -> Refusal:
    return Refusal(Code.NO_PLAYER, say("no-name-yet"))


def no_table() -> Refusal:
    return Refusal(Code.NO_TABLE, say("no-such-link"))


def table_closed(by_operator: bool = False) -> Refusal:
    return Refusal(
        Code.TABLE_CLOSED, say("closed-by-operator" if by_operator else "closed-by-host")
    )


def banned() -> Refusal:
    return Refusal(Code.BANNED, say("you-are-banned"))


def forgotten() -> Refusal:
    return Refusal(Code.FORGOTTEN, say("you-are-forgotten"))


def link_replaced() -> Refusal:
    return Refusal(Code.LINK_REPLACED, say("link-was-replaced"))


def removed() -> Refusal:
    return Refusal(Code.REMOVED, say("you-are-removed"))


def too_fast() -> Refusal:
    return Refusal(Code.TOO_FAST, say("too-fast"))


def paused() -> Refusal:
    return Refusal(Code.PAUSED, say("table-is-paused"))


def evening_over() -> Refusal:
    return Refusal(Code.ILLEGAL_ACTION, say("evening-is-over"))


def watch_only() -> Refusal:
    return Refusal(Code.WATCH_ONLY, say("link-only-watches"))


def unavailable() -> Refusal:
    return Refusal(Code.UNAVAILABLE, say("store-away"))


def internal() -> Refusal:
    return Refusal(Code.INTERNAL, say("server-fault"))


# These refusals also end a socket, and reconnecting will not help.
CLOSE_CODES = {
    Code.FORGOTTEN: 4401,
    Code.REMOVED: 4403,
    Code.NO_TABLE: 4404,
    Code.BANNED: 4406,
    Code.LINK_REPLACED: 4409,
    Code.TABLE_CLOSED: 4410,
    Code.TABLE_DAMAGED: 4500,
}
