class RemoteError(Exception):
    """Any failure of this package. Its text is one line, fit to show to a person."""


class BadLink(RemoteError, ValueError):
    """The text is neither a table's link nor a server's address."""


class Unreachable(RemoteError):
    """No Upcard server answers at that address, or the connection was given up."""


class Refused(RemoteError):
    """The server said no. Nothing was changed, unless the code is `unavailable`.

    The code is a plain string, since a later server may have codes that we do not know.
    """

    # The field of the command or request that was missing or wrong, if any.
    field: str | None = None

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
