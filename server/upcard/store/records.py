"""What goes into a store and comes out of it."""

from typing import Annotated

from msgspec import Meta, Struct

FORMAT = 7

# The leaderboard that adds up all the others.
ALL_GAMES = "all"
# A player's key to a table is looked for among this many of their last visits.
RECENT_VISITS = 200
# For the migration to format 6, before which a player's older visits were dropped.
VISITS_KEPT_BEFORE_6 = 200
# In place of the key of an earlier visit.
NO_KEY = "-"
MOST_TOKENS = 20
# A player's last-seen time is updated at most this often, so recognising them seldom writes.
SEEN_WITHIN_SECONDS = 3600
# A join code is kept this long after its end, so that it can be told from a wrong one.
OLD_CODE_SECONDS = 7 * 24 * 3600
ONE_TIME_CODE_SECONDS = 2 * 24 * 3600

Count = Annotated[int, Meta(ge=0, lt=10**14)]


class StoreError(Exception):
    """The store cannot be used. The message is one line for whoever runs the server."""


class StoreUnavailable(StoreError):
    """No answer came, so a write may or may not have been applied."""


class Player(Struct, frozen=True):
    id: str
    name: str
    member: bool = False
    banned: bool = False
    # Of their own, and not one from the operator.
    has_recovery_code: bool = False
    has_hosted: bool = False


class Tally(Struct, frozen=True, array_like=True, gc=False):
    wins: Count = 0
    pushes: Count = 0
    losses: Count = 0


class Result(Struct, frozen=True, array_like=True, gc=False):
    """What a round adds to one player's counts. A ranked one also counts for the leaderboards."""

    player_id: str
    board: str
    ranked: bool
    tally: Tally


class Listed(Struct, frozen=True):
    """A table's summary for lists, and when it was last in use. That time never goes back."""

    entry: bytes
    at: float
    public: bool


class Visit(Struct, frozen=True):
    """A table that a player has been to. `entry` is empty if their key no longer leads there."""

    table_id: str
    key: str
    listed: Listed


class Invitation(Struct, frozen=True):
    """What a join code stands for."""

    key: str
    until: float


class Claim(Struct, frozen=True):
    """The right to write a table, until its next claim, and the table as it stands."""

    epoch: int
    version: int
    state: bytes


class OwnedElsewhere(Struct, frozen=True):
    node_id: str


class Rekey(Struct, frozen=True, array_like=True):
    """New keys in place of the old. These players' visits are updated to the first new key."""

    keys: tuple[str, ...]
    player_ids: tuple[str, ...]


class Commit(Struct, gc=False):
    """One atomic write. `version` is one more than the stored one."""

    table_id: str
    epoch: int
    version: int
    state: bytes
    results: tuple[Result, ...] = ()
    listed: Listed | None = None
    rekey: Rekey | None = None
    # Named records kept beside the state. An empty one is deleted.
    records: dict[str, bytes] = {}
    # `state` is added to the end of the stored one, and does not take its place.
    amends: bool = False


def check_format(found: int, where: str) -> None:
    if found > FORMAT:
        raise StoreError(
            f"The data in {where} has format {found}, from a newer Upcard: "
            f"this one reads up to {FORMAT}. Upgrade Upcard."
        )
