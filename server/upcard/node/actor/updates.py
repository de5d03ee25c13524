"""What the rooms must be told of a change to their table."""

from msgspec.structs import replace

from upcard.node.messages import Access, Bulletin
from upcard.protocol.changes import changes_frame
from upcard.protocol.frames import StateFrame
from upcard.protocol.views import Event
from upcard.table.catalogue import rules_frame
from upcard.table.model.change import Change
from upcard.table.model.delta import Play
from upcard.table.model.state import Table
from upcard.table.play.shoes import is_due, proof_in, shoe_frame
from upcard.table.view import view, view_after

_UNSTAMPED = 0, 0


class News:
    """Follows one table from change to change. `seq` goes up when anyone could see a difference."""

    def __init__(self, table_id: str, node_id: str, table: Table) -> None:
        self._table_id = table_id
        self._node_id = node_id
        self._view = view(table)
        self._seals = _seals(table)

    def of_play(self, before: Table, change: Change, play: Play, seq: int) -> Bulletin:
        bulletin, was = self._begin(change, seq), self._view
        self._view = view_after(before, was, play, change.table)
        changes = changes_frame(seq + 1, change.events, was, self._view)
        if changes.events or changes.table or changes.seats:
            bulletin.seq, bulletin.changes = changes.seq, changes.encode()
            bulletin.state = StateFrame(changes.seq, change.events, self._view)
        return bulletin

    def of_change(self, before: Table, change: Change, seq: int) -> Bulletin:
        bulletin, was, table = self._begin(change, seq), self._view, change.table
        self._view = view(table)
        if change.events or self._view != was:
            bulletin.seq, bulletin.state = seq + 1, StateFrame(seq + 1, change.events, self._view)
        if table.chat is not before.chat:
            bulletin.chat = table.chat
        if _terms(table) != _terms(before):
            bulletin.rules = rules_frame(table).encode()
        if _door(table) != _door(before):
            bulletin.access = _access(table)
        return bulletin

    def _begin(self, change: Change, seq: int) -> Bulletin:
        bulletin = Bulletin(self._table_id, self._node_id, _UNSTAMPED, seq)
        if change.reaction:
            bulletin.reaction = change.reaction.encode()
        if (seals := _seals(change.table)) != self._seals:
            self._seals, bulletin.shoe = seals, shoe_frame(change.table, proof_in(change)).encode()
        return bulletin


def with_everything(bulletin: Bulletin, table: Table, seq: int, events: list[Event]) -> Bulletin:
    """For a room that knows nothing yet."""
    return replace(
        bulletin,
        whole=True,
        seq=seq,
        state=StateFrame(seq, events, view(table)),
        shoe=shoe_frame(table).encode(),
        rules=rules_frame(table).encode(),
        chat=table.chat,
        access=_access(table),
    )


def _access(table: Table) -> Access:
    return Access(table.keyring, table.acting_host, table.removed, table.closed)


def _door(table: Table) -> tuple[object, ...]:
    """What decides who may stay. The insiders matter only together with a new key."""
    return table.key, table.acting_host, table.removed, table.closed


def _seals(table: Table) -> tuple[object, ...]:
    return table.seal, table.next_seal and table.next_seal.edition, is_due(table)


def _terms(table: Table) -> tuple[object, ...]:
    return table.preset, table.rules, table.turn_seconds
