import time
from collections.abc import Container

from upcard.protocol.commands import Chat, Command, React
from upcard.protocol.refusals import too_fast

# A burst, and then so many a second.
COMMANDS = 60, 20
TALK = 8, 1


class TokenBucket:
    """A token bucket: `burst` at once, refilled at `per_second`."""

    __slots__ = ("_at", "_burst", "_left", "_per_second")

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = self._left = burst
        self._per_second = per_second
        self._at = time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class PlayerRates:
    """How fast each player may act at one table, whatever sockets and nodes they use."""

    def __init__(self) -> None:
        self._allowances: dict[tuple[str, bool], TokenBucket] = {}

    def check(self, player_id: str, command: Command) -> None:
        is_talk = isinstance(command, (Chat, React))
        if (player_id, is_talk) not in self._allowances:
            self._allowances[player_id, is_talk] = TokenBucket(*(TALK if is_talk else COMMANDS))
        if not self._allowances[player_id, is_talk].spend():
            raise too_fast()

    def keep_only(self, player_ids: Container[str]) -> None:
        self._allowances = {k: kept for k, kept in self._allowances.items() if k[0] in player_ids}
