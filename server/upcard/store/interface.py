from abc import ABC, abstractmethod
from collections.abc import Sequence

from upcard.store.batching import Batcher
from upcard.store.records import Claim, Commit, Fenced, Listed, Player, Tally


class Store(ABC):
    """Every method is atomic, and raises `StoreUnavailable` when no answer comes."""

    def __init__(self) -> None:
        self._commits = Batcher(self._commit_all)

    async def commit(self, commit: Commit) -> None:
        """Store a table's next version. Repeating the last commit does nothing, and succeeds."""
        if not await self._commits.submit(commit):
            raise Fenced

    @abstractmethod
    async def _commit_all(self, commits: Sequence[Commit]) -> Sequence[bool]:
        """Write the commits of many tables at the cost of one, and say which of them stand."""

    @abstractmethod
    async def create_table(
        self, table_id: str, keys: Sequence[str], state: bytes, listed: Listed | None
    ) -> None: ...

    @abstractmethod
    async def find_table(self, key: str) -> str | None: ...

    @abstractmethod
    async def claim(self, table_id: str) -> Claim | None:
        """Start a new epoch, which fences every earlier writer. None if there is no such table."""

    @abstractmethod
    async def lobby(self, offset: int, limit: int) -> list[Listed]:
        """Newest first."""

    @abstractmethod
    async def create_player(self, player: Player, token_hash: str) -> None: ...

    @abstractmethod
    async def find_player(self, token_hash: str) -> Player | None: ...

    @abstractmethod
    async def rename_player(self, player: Player) -> None: ...

    @abstractmethod
    async def scores(self, player_id: str) -> dict[str, Tally]:
        """By board, ranked or not."""

    @abstractmethod
    async def leaderboard(self, board: str, limit: int) -> list[tuple[Player, Tally]]:
        """Ranked results only, most wins first."""

    @abstractmethod
    async def ping(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...
