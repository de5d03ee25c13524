"""The one task that owns a table: it decides, commits, and only then tells."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from math import inf
from random import Random

from upcard.node import metrics
from upcard.node.actor.bot_turns import BotTurns
from upcard.node.actor.decisions import APPLIED, Decider
from upcard.node.actor.fault_log import FaultLog
from upcard.node.actor.ledger import Fenced, Ledger
from upcard.node.actor.mailbox import Mailbox
from upcard.node.actor.resources import Resources
from upcard.node.actor.subscribers import Subscribers
from upcard.node.actor.timekeeper import Timekeeper
from upcard.node.actor.updates import UpdateWriter
from upcard.node.messages import CommandResult, PresenceReport
from upcard.node.pending import PendingCommand
from upcard.protocol.commands import Command
from upcard.protocol.refusals import Refusal, internal, no_table
from upcard.store.interface import Lease
from upcard.store.records import Claim, OwnedElsewhere, StoreUnavailable
from upcard.table.model.change import Change
from upcard.table.model.delta import TableDelta, delta_between
from upcard.table.model.state import Table
from upcard.table.play import housekeeping

log = logging.getLogger(__name__)

PRESENCE_SECONDS = 1.0
RETRY_SECONDS = 0.25

Chore = Callable[[Table, float, Random], Change]

# The event loop holds its tasks only weakly.
_answering: set[asyncio.Future[CommandResult]] = set()


class Actor:
    _ledger: Ledger
    _updates: UpdateWriter

    def __init__(
        self,
        table_id: str,
        lease: Lease,
        resources: Resources,
        subscribers: Subscribers,
        timekeeper: Timekeeper,
    ) -> None:
        self.mailbox = Mailbox()
        self.subscribers = subscribers
        # The epoch to give back, once the table has gone idle.
        self.idle_epoch: int | None = None
        # Whether the last owner was lost, rather than the table idle.
        self.taking_over = False
        self._table_id = table_id
        self._lease = lease
        self._resources = resources
        self._faults = FaultLog(table_id)
        self._decider = Decider(resources, self._faults)
        self._bots = BotTurns(table_id, self.mailbox, resources, self._faults)
        self._timekeeper = timekeeper
        self._presence_changed = True
        self._next_presence_at = 0.0
        self._tick_at = inf

    def take_report(self, report: PresenceReport) -> None:
        self._presence_changed |= self.subscribers.take_report(report)
        self.mailbox.wake()

    def note_live_nodes(self, live_nodes: set[str]) -> None:
        if self.subscribers.drop_silent_rooms(live_nodes):
            self._presence_changed = True
            self.mailbox.wake()

    async def run(self) -> OwnedElsewhere | CommandResult | None:
        """Serve the table until it is idle, or say why it cannot be served here."""
        try:
            return await self._claim_and_serve()
        except Refusal as refusal:
            log.warning("Table set aside: %s", refusal.message, extra={"table": self._table_id})
            return CommandResult.of(refusal)
        except Exception:
            log.exception("Table failed", extra={"table": self._table_id})
            return CommandResult.of(internal())
        finally:
            self.mailbox.cancel_timer()
            self._bots.stop()

    def turn_away(self, result: CommandResult | None) -> None:
        """Answer every command that waits with this result or, with none, have it sent again."""
        while self.mailbox.commands:
            self._answer(self.mailbox.commands.pop(0), result)

    async def _claim_and_serve(self) -> OwnedElsewhere | None:
        """When a write's outcome is unknown, claim the table again and believe the store."""
        tables = self._resources.store.tables
        while self.mailbox.commands or not self.subscribers.attendance.is_empty:
            try:
                claim = await tables.claim(self._table_id, self._lease.node_id)
                if claim is None:
                    raise no_table()
                if isinstance(claim, OwnedElsewhere):
                    return claim
                await self._load(claim)
                await self._serve()
                self.idle_epoch = claim.epoch
            except (StoreUnavailable, Fenced):
                self.subscribers.suspend()
                self._bots.stop()
                self.turn_away(None)
                await asyncio.sleep(RETRY_SECONDS)
        return None

    async def _load(self, claim: Claim) -> None:
        node_id = self._lease.node_id
        self._ledger = Ledger(self._resources.store.tables, self._table_id, node_id, claim)
        self._updates = UpdateWriter(self._table_id, node_id, self._ledger.table)
        change = self._try_chore(self._timekeeper.take_up, self._timekeeper.stalls.now())
        await self._commit_and_tell(change)
        self.subscribers.resume(self._ledger, change.events)
        self._presence_changed, self._next_presence_at = True, 0.0
        self.mailbox.cancel_timer()
        metrics.takeovers.inc(self.taking_over)
        self.taking_over = False

    async def _serve(self) -> None:
        timekeeper, stalls = self._timekeeper, self._timekeeper.stalls
        while True:
            now = stalls.now()
            presence_at = (
                self._next_presence_at if self._presence_changed else self._ledger.relist_at
            )
            if timekeeper.skew is not stalls.skew:
                await self._follow_the_clock(now)
            elif presence_at <= now:
                await self._update_presence(now)
            elif self._tick_at <= now:
                await self._tick(now)
            elif self.mailbox.commands:
                await self._run_commands(now)
            elif self._is_idle():
                return
            else:
                await self.mailbox.sleep(min(presence_at, self._tick_at))

    async def _run_commands(self, now: float) -> None:
        """Decide the first command that waits, or at a party all of them, and commit once."""
        # They stay in the mailbox until they are answered, so that a failure turns them away too.
        waiting, ledger = self.mailbox.commands, self._ledger
        present = self.subscribers.attendance.names
        change, answers = self._decider.decide_batch(
            ledger.table, ledger.seq, waiting, now, present
        )
        if change:
            # The server's own commands save the table whole, so that no forgotten name remains.
            may_amend = isinstance(waiting[0].command, Command)
            delta = delta_between(ledger.table, change.table) if may_amend else None
            await self._commit_and_tell(change, delta)
        for answer in answers:
            pending = waiting.pop(0)
            if answer is APPLIED:
                metrics.work.moves += 1
            if callable(answer):
                task = asyncio.ensure_future(answer())
                _answering.add(task)
                task.add_done_callback(partial(self._answer_from_task, pending))
            else:
                self._answer(pending, answer)

    async def _commit_and_tell(self, change: Change, delta: TableDelta | None = None) -> None:
        """The frames are encoded first, while the table is in the CPU's cache, but sent last."""
        ledger, table = self._ledger, change.table
        self._tick_at = housekeeping.next_deadline(table)
        if delta:
            update = self._updates.of_delta(ledger.table, change, delta, ledger.seq)
        else:
            update = self._updates.of_change(ledger.table, change, ledger.seq)
            self._presence_changed |= table.seats.keys() != ledger.table.seats.keys()
        await ledger.commit(change, update.seq, delta)
        self.subscribers.publish(update)
        if table.bots_made:
            self._bots.follow(table, watched=not self.subscribers.attendance.is_empty)

    def _answer(self, pending: PendingCommand, result: CommandResult | None) -> None:
        # A node that wakes from a freeze must not answer anything from before it.
        if result and self._lease.is_current:
            pending.reply(result)
        else:
            pending.retry(pending)

    def _answer_from_task(
        self, pending: PendingCommand, task: asyncio.Future[CommandResult]
    ) -> None:
        _answering.remove(task)
        if not task.cancelled():
            error = task.exception()
            self._answer(pending, self._faults.result_of(error) if error else task.result())

    async def _tick(self, now: float) -> None:
        before = self._ledger.table
        change = self._try_chore(housekeeping.tick, now)
        delta = delta_between(before, change.table) if change.events else None
        await self._commit_and_tell(change, delta)
        # If that changed nothing, trying again at once would spin. The next change tries again.
        if self._tick_at <= now and self._ledger.table == before:
            self._tick_at = inf

    async def _follow_the_clock(self, now: float) -> None:
        """The clock was set or the process stood still, so every time that we hold is wrong."""
        self.mailbox.cancel_timer()
        self._presence_changed, self._next_presence_at, self._ledger.relist_at = True, 0.0, 0.0
        await self._commit_and_tell(self._try_chore(self._timekeeper.catch_up, now))

    async def _update_presence(self, now: float) -> None:
        self._presence_changed, self._next_presence_at = False, now + PRESENCE_SECONDS
        table, names = self._ledger.table, self.subscribers.attendance.names
        self._decider.rates.keep_only(names.keys() | table.participants.keys())
        change = self._try_chore(
            lambda _, now, rng: housekeeping.attend(table, names, now, rng), now
        )
        presence = self.subscribers.presence(change.table)
        self._ledger.count_watchers(presence.watchers, self.subscribers.attendance.is_empty)
        await self._commit_and_tell(change)
        self.subscribers.tell_presence(presence)

    def _try_chore(self, chore: Chore, now: float) -> Change:
        """A chore that fails would fail again at every load, so the table goes on without it."""
        table, rng = self._ledger.table, self._resources.rng
        try:
            return chore(table, now, rng)
        except Exception as error:
            self._faults.note("A table's housekeeping failed, and play goes on without it", error)
            return Change(table, now, rng)

    def _is_idle(self) -> bool:
        """With a live shoe we stay until its players' seats lapse, so that its seed is revealed."""
        if self._presence_changed or not self.subscribers.attendance.is_empty:
            return False
        table = self._ledger.table
        return self._tick_at == inf or not (table.deadline or table.has_live_shoe)
