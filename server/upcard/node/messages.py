"""What passes between a table's actor and its room."""

from msgspec import Struct

from upcard.protocol.commands import Command
from upcard.protocol.views import PlayerView


class Attendance(Struct, frozen=True):
    """Who has a socket in a room."""

    names: dict[str, str] = {}
    strangers: int = 0

    @property
    def is_empty(self) -> bool:
        return not self.names and not self.strangers


class Order(Struct, frozen=True):
    """A command, who gave it, and the key by which they came."""

    player: PlayerView | None
    key: str
    command: Command


class Access(Struct, frozen=True):
    """What a room needs in order to tell each socket its part. It never leaves the server."""

    key: str
    watch_key: str
    host_id: str | None


class Bulletin(Struct, frozen=True):
    """News from an actor, with its frames already encoded. What has not changed is left out."""

    state: str | None = None
    rules: str | None = None
    presence: str | None = None
    access: Access | None = None
