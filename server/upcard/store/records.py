"""What goes into a store and comes out of it."""

from msgspec import Struct

FORMAT = 1

# The leaderboard that adds up all the others.
ALL_GAMES = "all"


class StoreError(Exception):
    """The store cannot be used. The message is one line for whoever runs the server."""


class StoreUnavailable(StoreError):
    """No answer came, so a write may or may not have been applied."""


class Fenced(Exception):
    """Someone else has claimed the table since, and the commit was not applied."""


class Player(Struct, frozen=True):
    id: str
    name: str


class Tally(Struct, frozen=True, array_like=True):
    wins: int = 0
    pushes: int = 0
    losses: int = 0


class Result(Struct, frozen=True, array_like=True):
    """What a round adds to one player's counts. A ranked one also counts for the leaderboards."""

    player_id: str
    board: str
    ranked: bool
    tally: Tally


class Listed(Struct, frozen=True):
    """A table's entry in the lobby, and when it was written."""

    entry: bytes
    at: float


class Claim(Struct, frozen=True):
    """The right to write a table, until its next claim, and the table as it stands."""

    epoch: int
    version: int
    state: bytes


class Commit(Struct, frozen=True):
    """One atomic write. `version` is one more than the stored one."""

    table_id: str
    epoch: int
    version: int
    state: bytes
    results: tuple[Result, ...] = ()
    listed: Listed | None = None


def check_format(found: int, where: str) -> None:
    if found > FORMAT:
        raise StoreError(
            f"The data in {where} has format {found}, from a newer Upcard: "
            f"this one reads up to {FORMAT}. Upgrade Upcard."
        )
