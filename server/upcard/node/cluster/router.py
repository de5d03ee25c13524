"""For one term in the cluster: gets each message to a table's actor, here or on another node."""

import asyncio
import itertools
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress

import msgspec

from upcard.node import metrics
from upcard.node.actor.actor import Actor
from upcard.node.actor.resources import Services
from upcard.node.actor.subscribers import REPORT_SECONDS
from upcard.node.actor.timekeeper import Timekeeper
from upcard.node.messages import (
    Attendance,
    Bulletin,
    ClockReading,
    Disowned,
    Message,
    PlayerChanged,
    Reply,
    Report,
    Request,
    Verdict,
)
from upcard.node.pending import Petition
from upcard.node.room import Room
from upcard.node.time.other_clocks import OtherClocks
from upcard.node.time.stall_detector import Pulse
from upcard.node.time.steady_clock import steady
from upcard.protocol.refusals import Refusal
from upcard.store.interface import Term
from upcard.store.records import OwnedElsewhere, StoreUnavailable

log = logging.getLogger(__name__)

# Pub/sub may lose a request or its reply. The command's id makes asking again safe.
ASK_AGAIN_SECONDS = 1.0
# A request expires this much sooner: its sender may give up just early, and clocks drift.
_EXPIRY_MARGIN_SECONDS = 0.1

_decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class Exchange:
    def __init__(
        self,
        term: Term,
        services: Services,
        rooms: Mapping[str, Room],
        change_player: Callable[[PlayerChanged], None],
        pulse: Pulse,
        other_clocks: OtherClocks,
    ) -> None:
        self.term = term
        self._services = services
        self._rooms = rooms
        self._change_player = change_player
        self._pulse = pulse
        self._other_clocks = other_clocks
        self._actors: dict[str, Actor] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        # Of the tables that run elsewhere.
        self._owners: dict[str, str] = {}
        self._tickets = itertools.count()
        self._waiting: dict[int, Petition] = {}
        self._last_tickets: dict[str, int] = {}
        self._next_reports = 0.0

    async def run(self) -> None:
        """Until the term is over. All that was told is stored, so there is then nothing to save."""
        try:
            for table_id in self._rooms:
                self._look_for_owner(table_id)
            await self.term.keep(self._receive, self._take_census)
        finally:
            for task in self._tasks:
                task.cancel()
            for actor in self._actors.values():
                actor.turn_away(None)
            for ticket in list(self._waiting):
                self._answer(ticket, None)
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def report(self, table_id: str) -> None:
        """Tell the table's actor who is in our room."""
        if room := self._rooms.get(table_id):
            report = Report(table_id, self.term.node_id, room.attendance(), room.heard)
            self._post(self._owner(table_id), report)
        elif table_id in self._actors or table_id in self._owners:
            owner = self._owners.pop(table_id, self.term.node_id)
            self._post(owner, Report(table_id, self.term.node_id, Attendance(), None))

    def ask(self, petition: Petition) -> None:
        table_id = petition.table_id
        if not self.term.is_current:
            petition.answer(None)
        elif table_id in self._owners:
            self._forward(petition, self._owners[table_id])
        else:
            self._actor(table_id).ask(petition)

    def tell_all(self, message: PlayerChanged | ClockReading) -> None:
        self.term.send(None, msgspec.json.encode(message))

    def follow_slip(self) -> None:
        self._tell_our_clock()
        for actor in self._actors.values():
            actor.wake()

    def _forward(self, petition: Petition, owner: str) -> None:
        clock = self._other_clocks.of(owner)
        if not clock.is_known:
            petition.answer(None)
            return
        ticket = next(self._tickets)
        self._waiting[ticket] = petition
        asyncio.get_running_loop().call_later(ASK_AGAIN_SECONDS, self._answer, ticket, None)
        expires_at = clock.no_later_than(petition.expires_at - _EXPIRY_MARGIN_SECONDS)
        request = Request(petition.table_id, self.term.node_id, ticket, petition.errand, expires_at)
        self._post(owner, request)

    def _tell_our_clock(self) -> None:
        self.tell_all(ClockReading(self.term.node_id, steady(), time.time()))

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
        return self._owners.get(table_id, self.term.node_id)

    def _post(self, node_id: str, message: Message) -> None:
        # A node that wakes from a freeze must not show or answer anything from before it.
        if not self.term.is_current:
            return
        if node_id == self.term.node_id:
            self._deliver(message)
        else:
            self.term.send(node_id, msgspec.json.encode(message))

    def _receive(self, data: bytes) -> None:
        try:
            message = _decoder.decode(data)
            if isinstance(message, Request):
                # A publish whose reply was lost is repeated. What was refused must stay refused.
                if message.ticket <= self._last_tickets.get(message.node_id, -1):
                    return
                self._last_tickets[message.node_id] = message.ticket
            self._deliver(message)
        except Exception:
            log.exception("A message from another node was dropped")

    def _deliver(self, message: Message) -> None:
        match message:
            case Bulletin():
                self._hear(message)
            case Reply():
                self._answer(message.ticket, message.verdict)
            case Request() | Report() if message.table_id in self._owners:
                self._post(message.node_id, Disowned(message.table_id, self.term.node_id))
            case Request():
                self.ask(self._as_petition(message))
            case Report():
                self._actor(message.table_id).take_report(message)
            case Disowned():
                self._heed(message)
            case PlayerChanged():
                self._change_player(message)
            case ClockReading() if message.node_id != self.term.node_id:
                self._read_their_clock(message)

    def _as_petition(self, request: Request) -> Petition:
        def reply(verdict: Verdict | None) -> None:
            self._post(request.node_id, Reply(request.ticket, verdict))

        return Petition(
            request.table_id, request.errand, request.expires_at, reply, lambda _: reply(None)
        )

    def _answer(self, ticket: int, verdict: Verdict | None) -> None:
        if petition := self._waiting.pop(ticket, None):
            petition.answer(verdict)

    def _hear(self, bulletin: Bulletin) -> None:
        room = self._rooms.get(bulletin.table_id)
        if room and bulletin.node_id == self._owner(bulletin.table_id):
            was_current, guests = room.heard, len(room.guests)
            if bulletin.whole:
                is_ours = bulletin.node_id == self.term.node_id
                room.go_by(None if is_ours else self._other_clocks.of(bulletin.node_id))
            room.hear(bulletin)
            if (was_current and not room.heard) or len(room.guests) != guests:
                self.report(bulletin.table_id)

    def _heed(self, disowned: Disowned) -> None:
        table_id, verdict = disowned.table_id, disowned.verdict
        if disowned.node_id != self._owner(table_id):
            return
        if verdict is None or verdict.code is None:
            self._look_for_owner(table_id)
        elif room := self._rooms.get(table_id):
            for guest in list(room.guests):
                room.dismiss(guest, Refusal(verdict.code, verdict.message))

    def _take_census(self, live_nodes: set[str]) -> None:
        if len(live_nodes) > 1:
            self._tell_our_clock()
        for node_id in self._last_tickets.keys() - live_nodes:
            del self._last_tickets[node_id]
        for actor in self._actors.values():
            actor.take_census(live_nodes)
        for table_id in [id for id, owner in self._owners.items() if owner not in live_nodes]:
            self._look_for_owner(table_id)
            if table_id in self._actors:
                self._actors[table_id].taking_over = True
        if time.monotonic() >= self._next_reports:
            self._next_reports = time.monotonic() + REPORT_SECONDS
            self._other_clocks.forget_the_dead()
            for table_id in list(self._owners):
                self.report(table_id)

    def _look_for_owner(self, table_id: str) -> None:
        self._owners.pop(table_id, None)
        if room := self._rooms.get(table_id):
            room.heard = None
            self.report(table_id)
        for ticket in [ticket for ticket, one in self._waiting.items() if one.table_id == table_id]:
            self._answer(ticket, None)

    def _actor(self, table_id: str) -> Actor:
        if table_id not in self._actors:
            keeper = Timekeeper(self._pulse, self._other_clocks)
            self._actors[table_id] = Actor(table_id, self.term, self._services, self._post, keeper)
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
            actor.resign(None)
            if room := self._rooms.get(table_id):
                room.heard = None
                self.report(table_id)
        elif ending:
            actor.resign(ending)
        elif actor.idle_epoch:
            # Without this the table would stay with us, which is only a detour for the next comer.
            with suppress(StoreUnavailable):
                await self._services.store.tables.release(table_id, actor.idle_epoch)
