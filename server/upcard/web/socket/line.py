"""An open WebSocket, as the rest of the server sees it."""

from collections.abc import Callable
from typing import Protocol

from upcard.node.room import Outlet

# Is offered a message, or None for a binary one, and says whether it took it.
Take = Callable[[bytes | None], bool]


class Line(Outlet, Protocol):
    async def listen(self, take: Take, end: Callable[[], None]) -> None:
        """Offer each message in order, and call `end` after the last. May return before that.

        Nothing is offered while the reader is behind: whoever sends faster than they read waits.
        """

    def offer_again(self) -> None:
        """The message that was declined would now be taken."""

    def close(self, code: int) -> None:
        """After the frames that wait."""
