"""What a store does. Every method is atomic, and raises `StoreUnavailable` when no answer comes."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Literal

from upcard.store.batching import Batcher
from upcard.store.records import (
    Claim,
    Commit,
    Invitation,
    Listed,
    OwnedElsewhere,
    Player,
    Tally,
    Visit,
)

# What the operator tells everyone, and the days on which the store was served.
Setting = Literal["notice", "calendar"]


class TableStore(ABC):
    def __init__(self) -> None:
        self._commits = Batcher(self._commit_all)

    def commit(self, commit: Commit) -> Awaitable[bool]:
        """Store a table's next version. False if someone else has claimed the table since.

        Repeating the last commit does nothing, and succeeds.
        """
        return self._commits.submit(commit)

    @abstractmethod
    async def _commit_all(self, commits: Sequence[Commit]) -> Sequence[bool]:
        """Write the commits of many tables at the cost of one, and say which were accepted."""

    @abstractmethod
    async def create(
        self, table_id: str, keys: Sequence[str], state: bytes, listed: Listed
    ) -> None: ...

    @abstractmethod
    async def find(self, key: str) -> str | None: ...

    @abstractmethod
    async def claim(self, table_id: str, node_id: str) -> Claim | OwnedElsewhere | None:
        """Unless a live node owns the table, start a new epoch, which fences earlier writers."""

    @abstractmethod
    async def release(self, table_id: str, epoch: int) -> None: ...

    @abstractmethod
    async def peek(self, table_id: str) -> bytes | None:
        """The state, without a claim."""

    @abstractmethod
    async def records(self, table_id: str, names: Sequence[str]) -> list[bytes | None]: ...

    @abstractmethod
    async def lobby(self, offset: int, limit: int, since: float) -> list[Listed]:
        """Public tables, last used first."""

    @abstractmethod
    async def every_table(self, offset: int, limit: int) -> dict[str, Listed]:
        """By id, last used first."""

    @abstractmethod
    async def unused(self, since: float, offset: int, limit: int) -> list[str]:
        """The ids of tables that were last used before then, oldest first."""

    @abstractmethod
    async def delete_if_unused(self, table_id: str, since: float) -> bool: ...

    @abstractmethod
    async def offer_code(self, candidate: str, invitation: Invitation, now: float) -> str | None:
        """Renew the key's live code, or else give it the candidate. None if that is taken."""

    @abstractmethod
    async def find_code(self, code: str) -> Invitation | None: ...


class PlayerStore(ABC):
    @abstractmethod
    async def create(self, player: Player, token_hash: str, now: float) -> None: ...

    @abstractmethod
    async def find(self, token_hash: str, now: float) -> Player | None: ...

    async def names(self, player_ids: Sequence[str]) -> dict[str, str]:
        return {player.id: player.name for player in await self.get(player_ids)}

    @abstractmethod
    async def get(self, player_ids: Sequence[str]) -> list[Player]:
        """Those of them that exist."""

    @abstractmethod
    async def search(self, start: str, offset: int, limit: int) -> list[Player]:
        """By their `search_terms`, each player once."""

    @abstractmethod
    async def rename(self, player: Player) -> None: ...

    @abstractmethod
    async def mark(self, player_id: str, flag: Literal["member", "hosted"]) -> None: ...

    @abstractmethod
    async def ban(self, player_id: str, on: bool) -> None:
        """A banned player is on no leaderboard, but keeps their counts."""

    @abstractmethod
    async def banned(self) -> set[str]: ...

    @abstractmethod
    async def offer_recovery(self, player_id: str, code_hash: str, until: float | None) -> None:
        """In place of the player's last code of that kind: one-time until then, or lasting."""

    @abstractmethod
    async def recover(self, code_hash: str, token_hash: str, now: float) -> Player | None:
        """Give the code's player another token, as `redeem_code` does."""

    @abstractmethod
    async def keep_only(self, player_id: str, token_hash: str) -> None:
        """Delete the player's other tokens, their transfer code and their one-time code."""

    @abstractmethod
    async def offer_code(self, player_id: str, code_hash: str, until: float) -> None:
        """Store a transfer code, in place of the player's last one."""

    @abstractmethod
    async def redeem_code(self, code_hash: str, token_hash: str, now: float) -> Player | None:
        """Use the code up, and give its player another token. Past `MOST_TOKENS`, the oldest go."""

    @abstractmethod
    async def note_visit(self, player_id: str, table_id: str, key: str, now: float) -> str | None:
        """Gives the key of the visit that this one replaces."""

    @abstractmethod
    async def visits(self, player_id: str) -> list[Visit]:
        """The recent ones to tables that still exist, last first."""

    @abstractmethod
    async def tables_of(self, player_id: str) -> list[str]:
        """The ids of all that the player has visited."""

    @abstractmethod
    async def scores(self, player_id: str) -> dict[str, Tally]:
        """By board, ranked or not."""

    @abstractmethod
    async def leaderboard(self, board: str, limit: int) -> list[tuple[Player, Tally]]:
        """Ranked results only, most wins first."""

    @abstractmethod
    async def progress(self, player_id: str) -> bytes:
        """What the player has learnt. Empty if they have stored nothing."""

    @abstractmethod
    async def replace_progress(self, player_id: str, old: bytes, new: bytes) -> bool:
        """False if the player is gone, or their progress is by now neither of the two."""

    @abstractmethod
    async def delete(self, player_id: str) -> None:
        """Also purges deleted and overwritten data from the files that the store controls."""

    @abstractmethod
    async def note_seen(self, player_ids: Sequence[str], now: float) -> None: ...

    @abstractmethod
    async def unseen(self, since: float, offset: int, limit: int) -> list[str]:
        """The ids of players who were last seen before then, oldest first."""


class Lease(ABC):
    """A node's membership of the cluster. While it lasts, the node's claims on tables hold."""

    node_id: str

    @property
    @abstractmethod
    def is_current(self) -> bool:
        """False from the moment at which another node might have taken our tables."""

    @abstractmethod
    def send(self, node_id: str | None, message: bytes) -> None:
        """To one node, or to all. Messages keep their order, and may be lost."""

    @abstractmethod
    async def keep(
        self, receive: Callable[[bytes], None], note_live_nodes: Callable[[set[str]], None]
    ) -> None:
        """Renew the lease, and report messages and the live nodes. Raises when it ends."""


class Cluster(ABC):
    """What the nodes on one store share."""

    @abstractmethod
    def join(self) -> AbstractAsyncContextManager[Lease]:
        """Succeeds only if the store takes writes. Any fault of the whole store ends the lease."""

    @abstractmethod
    async def spend(self, counter: str, amount: int, seconds: float) -> int:
        """Add to a counter that lasts `seconds` from its first use, and give its total."""

    @abstractmethod
    async def hold(self, gauge: str, node_id: str, amount: int) -> int:
        """Set this node's share of a gauge, and give the total of the live nodes."""

    @abstractmethod
    async def live_nodes(self) -> set[str]: ...

    @abstractmethod
    async def setting(self, name: Setting) -> str:
        """Empty if it was never set. A backup leaves the settings out."""

    @abstractmethod
    async def change_setting(self, name: Setting, value: str) -> None: ...


class Store(ABC):
    tables: TableStore
    players: PlayerStore
    cluster: Cluster

    @abstractmethod
    async def ping(self) -> None: ...

    async def risks(self) -> list[str]:
        """The ways in which the store's settings could lose data, each with its remedy."""
        return []

    @abstractmethod
    async def close(self) -> None: ...
