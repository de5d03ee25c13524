"""Who is at a table, from the sockets' point of view."""

from itertools import islice

from upcard.node.messages import Attendance
from upcard.protocol.frames import PresenceFrame
from upcard.protocol.views import PlayerView
from upcard.table.state import Table

NAMED_WATCHERS = 20


def presence(table: Table, attendance: Attendance) -> PresenceFrame:
    seated = [seat.player_id for seat in table.seats.values()]
    away = [player_id for player_id in seated if player_id not in attendance.names]
    named = (PlayerView(id, name) for id, name in attendance.names.items() if id not in seated)
    watchers = attendance.strangers + len(attendance.names) - (len(seated) - len(away))
    return PresenceFrame(away, watchers, list(islice(named, NAMED_WATCHERS)))
