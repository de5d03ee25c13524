"""An actor's rooms: who is in them, and telling them all in one order."""

import time
from collections.abc import Callable, Iterable
from itertools import islice

from upcard.node.actor.ledger import Ledger
from upcard.node.actor.updates import with_everything
from upcard.node.messages import Attendance, Bulletin, Disowned, Message, Report, Verdict
from upcard.protocol.frames import PresenceFrame
from upcard.protocol.views import Event, PlayerView
from upcard.table.model.state import Table

NAMED_WATCHERS = 20
# A room on another node reports at least this often, and is given up after three times as long.
REPORT_SECONDS = 2.0

Post = Callable[[str, Message], None]


class Audience:
    def __init__(self, table_id: str, node_id: str, post: Post) -> None:
        self.attendance = Attendance()
        self._table_id = table_id
        self._node_id = node_id
        self._post = post
        self._rooms: dict[str, Attendance] = {}
        self._reported_at: dict[str, float] = {}
        self._ledger: Ledger | None = None
        self._stamp = 0, 0
        self._presence: bytes | None = None

    def take_report(self, report: Report) -> bool:
        """Whether anyone came or went."""
        node_id, changed = report.node_id, report.attendance != self._rooms.get(report.node_id)
        if report.attendance.is_empty:
            self._drop(node_id)
            return True
        if node_id != self._node_id:
            self._reported_at[node_id] = time.monotonic()
        if changed:
            self._rooms[node_id] = report.attendance
            self._recount()
        if self._ledger and report.heard != self._stamp:
            self._post(node_id, self._everything(self._ledger, []))
        return changed

    def drop_silent_rooms(self, live_nodes: set[str]) -> bool:
        overdue = time.monotonic() - 3 * REPORT_SECONDS
        gone = [id for id, at in self._reported_at.items() if at < overdue or id not in live_nodes]
        for node_id in gone:
            self._drop(node_id)
        return bool(gone)

    def open(self, ledger: Ledger, events: list[Event]) -> None:
        self._ledger, self._stamp = ledger, (ledger.epoch, 0)
        self._tell(self._everything(ledger, events))

    def close(self) -> None:
        """The table is in doubt: say nothing until it has been read again."""
        self._ledger = None

    def disown(self, verdict: Verdict | None) -> None:
        self._tell(Disowned(self._table_id, self._node_id, verdict))

    def publish(self, bulletin: Bulletin) -> None:
        """All the table's `News` must be published, unless the audience is closed first."""
        if self._ledger:
            self._stamp = bulletin.stamp = self._stamp[0], self._stamp[1] + 1
            self._tell(bulletin)

    def tell_presence(self, presence: PresenceFrame) -> None:
        if (frame := presence.encode()) != self._presence:
            self._presence = frame
            self.publish(Bulletin(self._table_id, self._node_id, self._stamp, presence=frame))

    def presence(self, table: Table) -> PresenceFrame:
        names = self.attendance.names
        seated = [seat.player_id for seat in table.people()]
        away = [player_id for player_id in seated if player_id not in names]
        watching = (
            table.player(id) if id in table.members else PlayerView(id, name)
            for id, name in names.items()
            if id not in seated
        )
        watchers = self.attendance.strangers + len(names) - (len(seated) - len(away))
        return PresenceFrame(away, watchers, list(islice(watching, NAMED_WATCHERS)))

    def _everything(self, ledger: Ledger, events: list[Event]) -> Bulletin:
        bulletin = Bulletin(self._table_id, self._node_id, self._stamp, presence=self._presence)
        return with_everything(bulletin, ledger.table, ledger.seq, events)

    def _tell(self, message: Message) -> None:
        for node_id in list(self._rooms):
            self._post(node_id, message)

    def _drop(self, node_id: str) -> None:
        self._rooms.pop(node_id, None)
        self._reported_at.pop(node_id, None)
        self._recount()

    def _recount(self) -> None:
        rooms: Iterable[Attendance] = self._rooms.values()
        names = {id: name for room in rooms for id, name in room.names.items()}
        self.attendance = Attendance(names, sum(room.strangers for room in rooms))
