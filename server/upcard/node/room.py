"""The sockets at one table."""

from typing import Protocol

from upcard.node.messages import Access, Attendance, Bulletin
from upcard.protocol.refusals import Refusal
from upcard.protocol.views import PlayerView


class Guest(Protocol):
    """One socket. None of these may block or raise, whatever has become of the connection."""

    player: PlayerView | None

    def send(self, frame: str, kind: str | None = None) -> None:
        """If the reader falls behind, only the newest frame of a kind need reach it."""

    def introduce(self, access: Access) -> None:
        """Send the `you` frame, if it has changed."""

    def dismiss(self, why: Refusal) -> None: ...


class Room:
    def __init__(self) -> None:
        self.guests: set[Guest] = set()
        self._access: Access | None = None
        # The newest frame of each kind: all that a newcomer needs.
        self._frames: dict[str, str] = {}

    def admit(self, guest: Guest) -> None:
        self.guests.add(guest)
        for kind, frame in self._frames.items():
            guest.send(frame, kind)
        self.introduce(guest)

    def introduce(self, guest: Guest) -> None:
        if self._access:
            guest.introduce(self._access)

    def tell(self, bulletin: Bulletin) -> None:
        self._broadcast("state", bulletin.state)
        self._broadcast("rules", bulletin.rules)
        self._broadcast("presence", bulletin.presence)
        if bulletin.access and bulletin.access != self._access:
            self._access = bulletin.access
            for guest in self.guests:
                guest.introduce(bulletin.access)

    def attendance(self) -> Attendance:
        players = [guest.player for guest in self.guests if guest.player]
        names = {player.id: player.name for player in players}
        return Attendance(names, len(self.guests) - len(players))

    def _broadcast(self, kind: str, frame: str | None) -> None:
        if frame is not None and frame != self._frames.get(kind):
            self._frames[kind] = frame
            for guest in self.guests:
                guest.send(frame, kind)
