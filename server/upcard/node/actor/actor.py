"""The one task that owns a table: it decides, commits, and only then tells."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from math import inf
from random import Random

from upcard.node import metrics
from upcard.node.actor.bot_turns import BotTurns
from upcard.node.actor.decisions import Decider, Later
from upcard.node.actor.fault_log import FaultLog
from upcard.node.actor.ledger import Fenced, Ledger
from upcard.node.actor.mailbox import Alarm
from upcard.node.actor.resources import Services
from upcard.node.actor.subscribers import Audience, Post
from upcard.node.actor.timekeeper import Timekeeper
from upcard.node.actor.updates import News
from upcard.node.messages import Order, Report, Verdict
from upcard.node.pending import Petition
from upcard.node.time.steady_clock import steady
from upcard.protocol.refusals import Refusal, internal, no_table
from upcard.store.interface import Term
from upcard.store.records import Claim, OwnedElsewhere, StoreUnavailable
from upcard.table.model.change import Change
from upcard.table.model.delta import Play, play_between
from upcard.table.model.state import Table
from upcard.table.play import housekeeping

log = logging.getLogger(__name__)

PRESENCE_SECONDS = 1.0
RETRY_SECONDS = 0.25

Chore = Callable[[Table, float, Random], Change]

_DONE = Verdict()
# The event loop holds its tasks only weakly.
_answering: set[asyncio.Future[Verdict]] = set()


class Actor:
    _ledger: Ledger
    _news: News

    def __init__(
        self, table_id: str, term: Term, services: Services, post: Post, timekeeper: Timekeeper
    ) -> None:
        # The epoch to give back, once the table has gone idle.
        self.idle_epoch: int | None = None
        # Whether the last owner was lost, rather than the table idle.
        self.taking_over = False
        self._table_id = table_id
        self._term = term
        self._services = services
        self._audience = Audience(table_id, term.node_id, post)
        self._petitions: list[Petition] = []
        self._decider = Decider(services)
        self._faults = FaultLog(table_id)
        self._bots = BotTurns(services, self._faults)
        self._timekeeper = timekeeper
        self._alarm = Alarm()
        self._roll_call_due = True
        self._next_roll_call = 0.0
        self._tick_at = inf

    def ask(self, petition: Petition) -> None:
        self._petitions.append(petition)
        self._alarm.ring()

    def wake(self) -> None:
        self._alarm.ring()

    def take_report(self, report: Report) -> None:
        self._roll_call_due |= self._audience.take_report(report)
        self._alarm.ring()

    def take_census(self, live_nodes: set[str]) -> None:
        if self._audience.drop_silent_rooms(live_nodes):
            self._roll_call_due = True
            self._alarm.ring()

    async def run(self) -> OwnedElsewhere | Verdict | None:
        """Serve the table until it is idle, or say why it cannot be served here."""
        try:
            return await self._serve_through_doubt()
        except Refusal as refusal:
            log.warning("Table set aside: %s", refusal.message, extra={"table": self._table_id})
            return Verdict.of(refusal)
        except Exception:
            log.exception("Table failed", extra={"table": self._table_id})
            return Verdict.of(internal())
        finally:
            self._alarm.cancel()
            self._bots.stop()

    def resign(self, verdict: Verdict | None) -> None:
        """Send away all who wait: with the verdict, or to look for the owner."""
        self._audience.disown(verdict)
        self.turn_away(verdict)

    def turn_away(self, verdict: Verdict | None) -> None:
        while self._petitions:
            self._answer(self._petitions.pop(0), verdict)

    async def _serve_through_doubt(self) -> OwnedElsewhere | None:
        """When a write's outcome is unknown, claim the table again and believe the store."""
        while self._petitions or not self._audience.attendance.is_empty:
            try:
                claim = await self._services.store.tables.claim(self._table_id, self._term.node_id)
                if claim is None:
                    raise no_table()
                if isinstance(claim, OwnedElsewhere):
                    return claim
                await self._load(claim)
                await self._serve()
                self.idle_epoch = claim.epoch
            except (StoreUnavailable, Fenced):
                self._audience.close()
                self._bots.stop()
                self.turn_away(None)
                await asyncio.sleep(RETRY_SECONDS)
        return None

    async def _load(self, claim: Claim) -> None:
        self._ledger = Ledger(self._services.store.tables, self._table_id, claim)
        self._news = News(self._table_id, self._term.node_id, self._ledger.table)
        change = self._try_chore(self._timekeeper.take_up, self._timekeeper.pulse.now())
        await self._settle(change)
        self._audience.open(self._ledger, change.events)
        self._roll_call_due, self._next_roll_call = True, 0.0
        self._alarm.cancel()
        metrics.takeovers.inc(self.taking_over)
        self.taking_over = False

    async def _serve(self) -> None:
        timekeeper, pulse = self._timekeeper, self._timekeeper.pulse
        while True:
            now = pulse.now()
            roll_call_at = self._next_roll_call if self._roll_call_due else self._ledger.relist_at
            if timekeeper.slip is not pulse.slip:
                await self._catch_up(now)
            elif roll_call_at <= now:
                await self._call_roll(now)
            elif self._tick_at <= now:
                await self._tick(now)
            elif self._petitions:
                await self._obey(now)
            elif self._is_idle():
                return
            else:
                await self._alarm.rest(min(roll_call_at, self._tick_at))

    def _try_chore(self, chore: Chore, now: float) -> Change:
        """A chore that fails would fail again at every load, so the table goes on without it."""
        table, rng = self._ledger.table, self._services.rng
        try:
            return chore(table, now, rng)
        except Exception as error:
            self._faults.note("A table's housekeeping failed, and play goes on without it", error)
            return Change(table, now, rng)

    async def _tick(self, now: float) -> None:
        before = self._ledger.table
        await self._settle(self._try_chore(housekeeping.tick, now))
        # If that got nowhere, trying again at once would spin. The next change tries again.
        if self._tick_at <= now and self._ledger.table == before:
            self._tick_at = inf

    async def _catch_up(self, now: float) -> None:
        """The clock has slipped, so every time that we hold is wrong."""
        self._alarm.cancel()
        self._roll_call_due, self._next_roll_call, self._ledger.relist_at = True, 0.0, 0.0
        await self._settle(self._try_chore(self._timekeeper.catch_up, now))

    def _is_idle(self) -> bool:
        """A live shoe keeps us until its players' seats lapse, so that its seed is revealed."""
        if self._roll_call_due or not self._audience.attendance.is_empty:
            return False
        table = self._ledger.table
        return self._tick_at == inf or not (table.deadline or table.has_live_seal)

    async def _obey(self, now: float) -> None:
        # It stays in the queue until it is answered, so that a failure turns it away too.
        petition = self._petitions[0]
        decision = self._decide(petition, now)
        if isinstance(decision, Change):
            # An amendment would leave a forgotten name in the line before it.
            is_order = isinstance(petition.errand, Order)
            play = play_between(self._ledger.table, decision.table) if is_order else None
            await self._settle(decision, play)
            metrics.work.moves += 1
            decision = _DONE
        del self._petitions[0]
        if callable(decision):
            task = asyncio.ensure_future(decision())
            _answering.add(task)
            task.add_done_callback(partial(self._answered, petition))
        else:
            self._answer(petition, decision)

    def _decide(self, petition: Petition, now: float) -> Change | Verdict | Later | None:
        if steady() >= petition.expires_at:
            return None
        ledger, present = self._ledger, self._audience.attendance.names
        try:
            return self._decider.decide(ledger.table, ledger.seq, petition.errand, now, present)
        except Exception as error:
            return self._verdict_on(error)

    def _answered(self, petition: Petition, task: asyncio.Future[Verdict]) -> None:
        _answering.remove(task)
        if not task.cancelled():
            error = task.exception()
            self._answer(petition, self._verdict_on(error) if error else task.result())

    def _verdict_on(self, error: BaseException) -> Verdict:
        if isinstance(error, Refusal):
            return Verdict.of(error)
        log.error("Command failed", exc_info=error, extra={"table": self._table_id})
        return Verdict.of(internal())

    def _submit_for_bot(self, order: Order, done: Callable[[Verdict], None]) -> None:
        self.ask(Petition(self._table_id, order, inf, done, _nobody_waits))

    def _answer(self, petition: Petition, verdict: Verdict | None) -> None:
        # A node that wakes from a freeze must not answer anything from before it.
        petition.answer(verdict if self._term.is_current else None)

    async def _call_roll(self, now: float) -> None:
        self._roll_call_due, self._next_roll_call = False, now + PRESENCE_SECONDS
        table, names = self._ledger.table, self._audience.attendance.names
        self._decider.pace.keep_only(names.keys() | table.members.keys())
        change = self._try_chore(
            lambda _, now, rng: housekeeping.attend(table, names, now, rng), now
        )
        presence = self._audience.presence(change.table)
        if self._ledger.watchers is not None or not self._audience.attendance.is_empty:
            self._ledger.watchers = presence.watchers
        await self._settle(change)
        self._audience.tell_presence(presence)

    async def _settle(self, change: Change, play: Play | None = None) -> None:
        """Commit, then tell. The news is drafted first, while the table is in the CPU's cache."""
        ledger, table = self._ledger, change.table
        self._tick_at = housekeeping.next_deadline(table)
        if play:
            bulletin = self._news.of_play(ledger.table, change, play, ledger.seq)
        else:
            bulletin = self._news.of_change(ledger.table, change, ledger.seq)
            self._roll_call_due |= table.seats.keys() != ledger.table.seats.keys()
        await ledger.commit(change, bulletin.seq, play)
        self._audience.publish(bulletin)
        if table.bots_made:
            self._bots.follow(table, not self._audience.attendance.is_empty, self._submit_for_bot)


def _nobody_waits(_: object) -> None:
    pass
