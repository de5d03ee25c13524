"""Play at a table from a program. These names are public: see docs/remote.md."""

from upcard.remote.errors import BadLink, Refused, RemoteError, Unreachable
from upcard.remote.past_evenings import evenings
from upcard.remote.player import Player, watch
from upcard.remote.table import Table
from upcard.remote.table_state import State

__all__ = [
    "BadLink",
    "Player",
    "Refused",
    "RemoteError",
    "State",
    "Table",
    "Unreachable",
    "evenings",
    "watch",
]
