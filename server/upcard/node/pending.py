from collections.abc import Callable

from msgspec import Struct

from upcard.node.messages import CommandResult, TableCommand
from upcard.protocol.views import PlayerView


class PendingCommand(Struct, frozen=True, gc=False):
    """A command on its way to a table's actor, and the way back for its result."""

    table_id: str
    # Who gave it, and the key by which they came.
    player: PlayerView | None
    key: str
    command: TableCommand
    # When the sender stops waiting, by our steady clock. After that it must not be applied.
    expires_at: float
    reply: Callable[[CommandResult], None]
    # Called in place of `reply` when the table's owner is in doubt.
    retry: Callable[["PendingCommand"], None]
