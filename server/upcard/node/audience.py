"""An actor's rooms: who is in them, and what they are told."""

import time
from collections.abc import Callable, Iterable
from itertools import islice

from upcard.node.ledger import Ledger
from upcard.node.messages import Access, Attendance, Bulletin, Disowned, Message, Report, Verdict
from upcard.protocol.changes import changes_frame
from upcard.protocol.frames import PresenceFrame, StateFrame
from upcard.protocol.views import Event, PlayerView, TableView
from upcard.table.catalogue import rules_frame
from upcard.table.change import Change
from upcard.table.shoes import is_due, proof_in, shoe_frame
from upcard.table.state import Table
from upcard.table.view import view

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
        # What the rooms were last told of, so that it is encoded only when it changes.
        self._seals = self._terms = self._door = object()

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
        table = ledger.table
        self._seals, self._terms, self._door = _seals(table), _terms(table), _door(table)
        self._tell(self._everything(ledger, events))

    def close(self) -> None:
        """The table is in doubt: say nothing until it has been read again."""
        self._ledger = None

    def disown(self, verdict: Verdict | None) -> None:
        self._tell(Disowned(self._table_id, self._node_id, verdict))

    def draft_play(self, change: Change, state: StateFrame | None, was: TableView) -> Bulletin:
        """`state` is there if anyone could see a difference from the view as it `was`."""
        bulletin = self._draft(change, state)
        if state:
            bulletin.changes = changes_frame(state.seq, state.events, was, state.table).encode()
        return bulletin

    def draft_change(self, change: Change, state: StateFrame | None, before: Table) -> Bulletin:
        table, bulletin = change.table, self._draft(change, state)
        if table.chat is not before.chat:
            bulletin.chat = table.chat
        if (terms := _terms(table)) != self._terms:
            self._terms, bulletin.rules = terms, rules_frame(table).encode()
        if (door := _door(table)) != self._door:
            self._door, bulletin.access = door, _access(table)
        return bulletin

    def publish(self, bulletin: Bulletin) -> None:
        """Each draft must be published, unless the audience is closed first."""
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

    def _draft(self, change: Change, state: StateFrame | None) -> Bulletin:
        bulletin = Bulletin(self._table_id, self._node_id, self._stamp)
        if state:
            bulletin.seq, bulletin.state = state.seq, state
        if change.reaction:
            bulletin.reaction = change.reaction.encode()
        if (seals := _seals(change.table)) != self._seals:
            self._seals, bulletin.shoe = seals, shoe_frame(change.table, proof_in(change)).encode()
        return bulletin

    def _everything(self, ledger: Ledger, events: list[Event]) -> Bulletin:
        table = ledger.table
        return Bulletin(
            self._table_id,
            self._node_id,
            self._stamp,
            whole=True,
            seq=ledger.seq,
            state=StateFrame(ledger.seq, events, view(table)),
            shoe=shoe_frame(table).encode(),
            rules=rules_frame(table).encode(),
            presence=self._presence,
            chat=table.chat,
            access=_access(table),
        )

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


def _access(table: Table) -> Access:
    return Access(
        table.key, table.watch_key, table.acting_host, table.insiders, table.removed, table.closed
    )


def _door(table: Table) -> tuple[object, ...]:
    """What decides who may stay. The insiders matter only together with a new key."""
    return table.key, table.acting_host, table.removed, table.closed


def _seals(table: Table) -> tuple[object, ...]:
    return table.seal, table.next_seal and table.next_seal.edition, is_due(table)


def _terms(table: Table) -> tuple[object, ...]:
    return table.preset, table.rules, table.turn_seconds
