"""Gets each message to a table's actor, here or on another node. It lasts as long as one lease."""

import asyncio
import itertools
import logging
import time
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from upcard.node import metrics
from upcard.node.actor.actor import Actor
from upcard.node.actor.resources import Resources
from upcard.node.actor.subscribers import REPORT_SECONDS, Subscribers
from upcard.node.actor.timekeeper import Timekeeper
from upcard.node.cluster.overview import Overview
from upcard.node.coach.coach import HINT_SECONDS
from upcard.node.messages import (
    Attendance,
    Broadcast,
    ClockReading,
    CommandResult,
    ForwardedCommand,
    Message,
    NoticeChanged,
    NotOwner,
    PlayerChanged,
    PresenceReport,
    Reply,
    StatusReport,
    TableUpdate,
)
from upcard.node.pending import PendingCommand
from upcard.node.room import Room
from upcard.node.time.other_clocks import OtherClocks
from upcard.node.time.stall_detector import StallDetector
from upcard.node.time.steady_clock import steady
from upcard.protocol.admin_bodies import NodeStatus
from upcard.protocol.commands import Hint, Review
from upcard.protocol.refusals import Refusal
from upcard.store.interface import Lease
from upcard.store.records import OwnedElsewhere, StoreUnavailable

log = logging.getLogger(__name__)

# Pub/sub may lose a forwarded command or its reply. The command's id makes a resend safe.
RESEND_SECONDS = 1.0
# A resend discards the reply to the first try, so a question to the coach gets time for its answer.
_COACH_RESEND_SECONDS = 2 * HINT_SECONDS
# A forwarded command expires this much sooner: its sender may give up just early, and clocks drift.
_EXPIRY_MARGIN_SECONDS = 0.1

_decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class Router:
    def __init__(
        self,
        lease: Lease,
        resources: Resources,
        rooms: Mapping[str, Room],
        stalls: StallDetector,
        other_clocks: OtherClocks,
        overview: Overview,
    ) -> None:
        self.lease = lease
        self._resources = resources
        self._rooms = rooms
        self._stalls = stalls
        self._other_clocks = other_clocks
        self._overview = overview
        self._actors: dict[str, Actor] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        # Of the tables that run elsewhere.
        self._owners: dict[str, str] = {}
        self._tickets = itertools.count()
        self._forwarded: dict[int, PendingCommand] = {}
        self._last_tickets: dict[str, int] = {}
        self._next_reports = 0.0

    async def run(self) -> None:
        """Until the lease is over. All that was told is stored, so nothing is left to save."""
        try:
            for table_id in self._rooms:
                self._look_for_owner(table_id)
            await self.lease.keep(self._receive, self._on_lease_renewed)
        finally:
            for task in self._tasks:
                task.cancel()
            for actor in self._actors.values():
                actor.turn_away(None)
            for ticket in list(self._forwarded):
                self._answer(ticket, None)
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def report(self, table_id: str) -> None:
        """Tell the table's actor who is in our room."""
        if room := self._rooms.get(table_id):
            report = PresenceReport(
                table_id, self.lease.node_id, room.attendance(), room.last_update
            )
            self._post(self._owner(table_id), report)
        elif table_id in self._actors or table_id in self._owners:
            owner = self._owners.pop(table_id, self.lease.node_id)
            self._post(owner, PresenceReport(table_id, self.lease.node_id, Attendance(), None))

    def route(self, pending: PendingCommand) -> None:
        table_id = pending.table_id
        if not self.lease.is_current:
            pending.retry(pending)
        elif table_id in self._owners:
            self._forward(pending, self._owners[table_id])
        else:
            self._actor(table_id).mailbox.put(pending)

    def tell_all(self, message: Broadcast) -> None:
        self.lease.send(None, msgspec.json.encode(message))

    def status(self) -> NodeStatus:
        return self._overview.own_status(self.lease.node_id, len(self._actors))

    def follow_skew(self) -> None:
        self._tell_our_clock()
        for actor in self._actors.values():
            actor.mailbox.wake()

    def _forward(self, pending: PendingCommand, owner: str) -> None:
        clock = self._other_clocks.of(owner)
        if not clock.is_known:
            pending.retry(pending)
            return
        ticket = next(self._tickets)
        self._forwarded[ticket] = pending
        asks_coach = isinstance(pending.command, (Hint, Review))
        resend_seconds = _COACH_RESEND_SECONDS if asks_coach else RESEND_SECONDS
        asyncio.get_running_loop().call_later(resend_seconds, self._answer, ticket, None)
        expires_at = clock.no_later_than(pending.expires_at - _EXPIRY_MARGIN_SECONDS)
        given = pending.player, pending.key, pending.command
        self._post(
            owner,
            ForwardedCommand(pending.table_id, self.lease.node_id, ticket, *given, expires_at),
        )

    def _tell_our_clock(self) -> None:
        self.tell_all(ClockReading(self.lease.node_id, steady(), time.time()))

    def _read_their_clock(self, reading: ClockReading) -> None:
        clock = self._other_clocks.of(reading.node_id)
        if not clock.is_known:
            self._tell_our_clock()
        if clock.take(reading):
            for room in self._rooms.values():
                if room.clock is clock:
                    room.tell_time()

    def _owner(self, table_id: str) -> str:
        """Ourselves, unless we know better: our actor's claim will find out."""
        return self._owners.get(table_id, self.lease.node_id)

    def _post(self, node_id: str, message: Message) -> None:
        # A node that wakes from a freeze must not show or answer anything from before it.
        if not self.lease.is_current:
            return
        if node_id == self.lease.node_id:
            self._deliver(message)
        else:
            self.lease.send(node_id, msgspec.json.encode(message))

    def _receive(self, data: bytes) -> None:
        try:
            message = _decoder.decode(data)
            if isinstance(message, ForwardedCommand):
                # A publish whose reply was lost is repeated. What was refused must stay refused.
                if message.ticket <= self._last_tickets.get(message.node_id, -1):
                    return
                self._last_tickets[message.node_id] = message.ticket
            self._deliver(message)
        except Exception:
            log.exception("A message from another node was dropped")

    def _deliver(self, message: Message) -> None:
        match message:
            case TableUpdate():
                self._take_update(message)
            case Reply():
                self._answer(message.ticket, message.result)
            case ForwardedCommand() | PresenceReport() if message.table_id in self._owners:
                self._post(message.node_id, NotOwner(message.table_id, self.lease.node_id))
            case ForwardedCommand():
                self.route(self._as_pending(message))
            case PresenceReport():
                self._actor(message.table_id).take_report(message)
            case NotOwner():
                self._lose_owner(message)
            case _:
                self._take_broadcast(message)

    def _take_broadcast(self, message: Broadcast) -> None:
        """Our own come back to us too."""
        match message:
            case NoticeChanged():
                self._overview.show_notice(message.text)
            case StatusReport():
                self._overview.note_status(message.status)
            case PlayerChanged():
                self._change_player(message)
            case ClockReading() if message.node_id != self.lease.node_id:
                self._read_their_clock(message)

    def _change_player(self, change: PlayerChanged) -> None:
        for table_id, room in self._rooms.items():
            if room.change_player(change):
                self.report(table_id)

    def _as_pending(self, sent: ForwardedCommand) -> PendingCommand:
        def reply(result: CommandResult | None) -> None:
            self._post(sent.node_id, Reply(sent.ticket, result))

        given = sent.player, sent.key, sent.command
        return PendingCommand(sent.table_id, *given, sent.expires_at, reply, lambda _: reply(None))

    def _answer(self, ticket: int, result: CommandResult | None) -> None:
        if pending := self._forwarded.pop(ticket, None):
            if result:
                pending.reply(result)
            else:
                pending.retry(pending)

    def _take_update(self, update: TableUpdate) -> None:
        """From another node. One of our own actors gives its updates straight to the room."""
        room = self._rooms.get(update.table_id)
        if room and update.node_id == self._owner(update.table_id):
            was_current = room.last_update
            room.receive(update, self._other_clocks.of(update.node_id))
            if was_current and not room.last_update:
                self.report(update.table_id)

    def _lose_owner(self, message: NotOwner) -> None:
        table_id, result = message.table_id, message.result
        if message.node_id != self._owner(table_id):
            return
        if result is None or result.code is None:
            self._look_for_owner(table_id)
        elif room := self._rooms.get(table_id):
            for guest in list(room.guests):
                room.dismiss(guest, Refusal(result.code, result.text))

    def _on_lease_renewed(self, live_nodes: set[str]) -> None:
        if len(live_nodes) > 1:
            self._tell_our_clock()
        for node_id in self._last_tickets.keys() - live_nodes:
            del self._last_tickets[node_id]
        self._overview.keep_only(live_nodes)
        for actor in self._actors.values():
            actor.note_live_nodes(live_nodes)
        for table_id in [id for id, owner in self._owners.items() if owner not in live_nodes]:
            self._look_for_owner(table_id)
            if table_id in self._actors:
                self._actors[table_id].taking_over = True
        if time.monotonic() >= self._next_reports:
            self._next_reports = time.monotonic() + REPORT_SECONDS
            self._other_clocks.forget_the_dead()
            if len(live_nodes) > 1:
                self.tell_all(StatusReport(self.status()))
            for table_id in list(self._owners):
                self.report(table_id)

    def _look_for_owner(self, table_id: str) -> None:
        self._owners.pop(table_id, None)
        if room := self._rooms.get(table_id):
            room.last_update = None
            self.report(table_id)
        for ticket in [
            ticket for ticket, one in self._forwarded.items() if one.table_id == table_id
        ]:
            self._answer(ticket, None)

    def _actor(self, table_id: str) -> Actor:
        if table_id not in self._actors:
            subscribers = Subscribers(table_id, self.lease, self._rooms)
            keeper = Timekeeper(self._stalls, self._other_clocks)
            self._actors[table_id] = Actor(
                table_id, self.lease, self._resources, subscribers, keeper
            )
            task = asyncio.create_task(self._run_actor(table_id))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.remove)
        return self._actors[table_id]

    async def _run_actor(self, table_id: str) -> None:
        actor = self._actors[table_id]
        with metrics.tables.track_inprogress():
            ending = await actor.run()
        del self._actors[table_id]
        if isinstance(ending, OwnedElsewhere):
            self._owners[table_id] = ending.node_id
            self._resign(table_id, actor, None)
            if room := self._rooms.get(table_id):
                room.last_update = None
                self.report(table_id)
        elif ending:
            self._resign(table_id, actor, ending)
        elif actor.idle_epoch:
            # If this fails, the table stays ours, and other nodes merely have to forward to us.
            with suppress(StoreUnavailable):
                await self._resources.store.tables.release(table_id, actor.idle_epoch)

    def _resign(self, table_id: str, actor: Actor, result: CommandResult | None) -> None:
        """Send away the actor's rooms and commands: with a refusal, or to look for the owner."""
        for node_id in list(actor.subscribers.nodes):
            self._post(node_id, NotOwner(table_id, self.lease.node_id, result))
        actor.turn_away(result)
