"""The one task that owns a table: it decides, commits, and only then tells."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from math import inf
from random import Random
from typing import Protocol

from upcard.node.ledger import Ledger
from upcard.node.messages import Access, Attendance, Bulletin, Order
from upcard.node.presence import presence
from upcard.protocol.frames import PresenceFrame, StateFrame
from upcard.protocol.refusals import Code, Refusal, internal, no_player, unavailable
from upcard.protocol.views import Event, TableView
from upcard.store.interface import Store
from upcard.store.records import Fenced, StoreUnavailable
from upcard.table import housekeeping
from upcard.table.apply import apply, was_applied
from upcard.table.catalogue import rules_frame
from upcard.table.change import Change
from upcard.table.view import view

log = logging.getLogger(__name__)

PRESENCE_SECONDS = 1.0
RETRY_SECONDS = 0.25

Reply = Callable[[Refusal | None], None]


class Audience(Protocol):
    def tell(self, table_id: str, bulletin: Bulletin) -> None: ...

    def dismiss(self, table_id: str, why: Refusal) -> None: ...


class Actor:
    _ledger: Ledger

    def __init__(self, table_id: str, store: Store, audience: Audience, rng: Random) -> None:
        self._table_id = table_id
        self._store = store
        self._audience = audience
        self._rng = rng
        self._orders: deque[tuple[Order, Reply]] = deque()
        self._attendance = Attendance()
        self._roll_call_due = True
        self._next_roll_call = 0.0
        self._presence = PresenceFrame([], 0, [])
        self._view: TableView | None = None
        self._bell = asyncio.Event()
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = inf

    def submit(self, order: Order, reply: Reply) -> None:
        self._orders.append((order, reply))
        self._bell.set()

    def attend(self, attendance: Attendance) -> None:
        self._attendance = attendance
        self._roll_call_due = True
        self._bell.set()

    def retell(self) -> None:
        """A new room knows nothing yet."""
        if self._view:
            self._audience.tell(self._table_id, self._everything([]))

    async def run(self) -> None:
        """Serve the table until it is idle. After any doubt, start again from the store."""
        try:
            while True:
                try:
                    await self._load()
                    await self._serve()
                    return
                except (StoreUnavailable, Fenced):
                    self._refuse_all(unavailable())
                if self._attendance.is_empty:
                    return
                await asyncio.sleep(RETRY_SECONDS)
        except Refusal as refusal:
            log.warning("Table %s is set aside: %s", self._table_id, refusal.message)
            self._give_up(refusal)
        except Exception:
            log.exception("Table %s failed", self._table_id)
            self._give_up(internal())
        finally:
            self._set_alarm(None)

    async def _load(self) -> None:
        self._ledger = await Ledger.claim(self._store, self._table_id)
        self._view = None
        self._roll_call_due, self._next_roll_call = True, 0.0
        await self._settle(housekeeping.resume(self._ledger.table, time.time(), self._rng))

    async def _serve(self) -> None:
        while True:
            now, table = time.time(), self._ledger.table
            roll_call_at = self._next_roll_call if self._roll_call_due else self._ledger.relist_at
            tick_at = housekeeping.next_deadline(table)
            if roll_call_at <= now:
                await self._call_roll(now)
            elif tick_at <= now:
                await self._settle(housekeeping.tick(table, now, self._rng))
            elif self._orders:
                await self._obey(now)
            elif self._attendance.is_empty and not self._roll_call_due and table.deadline is None:
                return
            else:
                await self._rest(min(roll_call_at, tick_at))

    async def _obey(self, now: float) -> None:
        # The order stays in the queue until it is answered, so that a failure refuses it too.
        order, reply = self._orders[0]
        verdict = self._decide(order, now)
        if isinstance(verdict, Change):
            await self._settle(verdict)
        self._orders.popleft()
        reply(verdict if isinstance(verdict, Refusal) else None)

    def _decide(self, order: Order, now: float) -> Change | Refusal | None:
        table = self._ledger.table
        if order.key != table.key:
            return Refusal(Code.WATCH_ONLY, "This link is for watching only.")
        if order.player is None:
            return no_player()
        if was_applied(table, order.player.id, order.command):
            return None
        try:
            return apply(table, order.player, order.command, now, self._rng)
        except Refusal as refusal:
            return refusal
        except Exception:
            log.exception("Table %s could not apply %s", self._table_id, order.command.verb)
            return internal()

    async def _call_roll(self, now: float) -> None:
        self._roll_call_due, self._next_roll_call = False, now + PRESENCE_SECONDS
        table, attendance = self._ledger.table, self._attendance
        self._presence = presence(table, attendance)
        await self._settle(housekeeping.attend(table, attendance.names, now, self._rng))
        self._audience.tell(self._table_id, Bulletin(presence=self._presence.encode()))

    async def _settle(self, change: Change) -> None:
        """Commit, then tell."""
        before, table = self._ledger.table, change.table
        first = self._view is None
        shown = view(table)
        visible = bool(change.events) or shown != (self._view or view(before))
        seq = self._ledger.seq + visible
        await self._ledger.commit(change, seq, self._presence.watchers)

        self._view = shown
        self._roll_call_due |= table.seats.keys() != before.seats.keys()
        if first or table.host_id != before.host_id:
            self._audience.tell(self._table_id, self._everything(change.events))
        elif visible:
            frame = StateFrame(seq, change.events, shown).encode()
            self._audience.tell(self._table_id, Bulletin(state=frame))

    def _everything(self, events: list[Event]) -> Bulletin:
        table = self._ledger.table
        return Bulletin(
            state=StateFrame(self._ledger.seq, events, view(table)).encode(),
            rules=rules_frame(table).encode(),
            access=Access(table.key, table.watch_key, table.host_id),
        )

    async def _rest(self, until: float) -> None:
        # Most moves put the deadline off: let an early alarm ring rather than set one each time.
        if until < self._alarm_at or self._alarm is None:
            self._set_alarm(until)
        self._bell.clear()
        await self._bell.wait()

    def _set_alarm(self, at: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if at is not None:
            self._alarm_at = at
            self._alarm = asyncio.get_running_loop().call_later(at - time.time(), self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self._bell.set()

    def _refuse_all(self, refusal: Refusal) -> None:
        while self._orders:
            self._orders.popleft()[1](refusal)

    def _give_up(self, refusal: Refusal) -> None:
        self._refuse_all(refusal)
        self._audience.dismiss(self._table_id, refusal)
