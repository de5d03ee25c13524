"""This process's place among the nodes, and its sockets' way to their tables."""

import asyncio
import time
from collections.abc import Callable

from upcard.node import metrics
from upcard.node.actor.resources import Services
from upcard.node.cluster.outage_log import OutageLog
from upcard.node.cluster.router import Exchange
from upcard.node.messages import Errand, PlayerChanged, Verdict
from upcard.node.pending import Petition
from upcard.node.room import Guest, Room
from upcard.node.time.other_clocks import OtherClocks
from upcard.node.time.stall_detector import Pulse
from upcard.node.time.steady_clock import steady
from upcard.protocol.frames import StatusFrame
from upcard.protocol.refusals import Code, Refusal, unavailable
from upcard.protocol.views import PlayerView
from upcard.store.records import StoreUnavailable

PATIENCE_SECONDS = 5.0
REJOIN_SECONDS = 0.2
# A crowd that arrives together is reported together.
REPORT_DELAY_SECONDS = 0.05
_ASK_PAUSE_SECONDS = 0.02


class Node:
    def __init__(self, services: Services) -> None:
        # False from a failure to reach the store until the next success.
        self.available = True
        self.joined = asyncio.Event()
        self.pulse = Pulse(self._follow_slip)
        self._other_clocks = OtherClocks()
        self._services = services
        self._outage_log = OutageLog()
        self._rooms: dict[str, Room] = {}
        self._exchange: Exchange | None = None
        self._unreported: set[str] = set()

    @property
    def node_id(self) -> str | None:
        return self._exchange.term.node_id if self._exchange else None

    async def run(self) -> None:
        """Stay in the cluster. After any break, join again and trust nothing from before."""
        while True:
            next_try = time.monotonic() + REJOIN_SECONDS
            try:
                await self._serve_a_term()
            except StoreUnavailable as error:
                if self._exchange:
                    self._exchange = None
                    self._outage_log.term_ended(str(error))
                    metrics.store_outages.inc()
                else:
                    self._outage_log.join_failed(str(error))
                    self._set_available(False)
            await asyncio.sleep(next_try - time.monotonic())

    def enter(self, table_id: str, guest: Guest) -> None:
        if table_id not in self._rooms:
            self._rooms[table_id] = Room()
        room = self._rooms[table_id]
        if not (self._exchange and self._exchange.term.is_current):
            room.heard = None
        room.admit(guest)
        if not self.available:
            guest.line.send(StatusFrame(available=False).encode(), "status")
        self._report_soon(table_id)
        if len(room.guests) == 1:
            self._report(table_id)

    def leave(self, table_id: str, guest: Guest) -> None:
        if room := self._rooms.get(table_id):
            room.remove(guest)
            if not room.guests:
                del self._rooms[table_id]
        self._report_soon(table_id)

    def now_at(self, table_id: str) -> float:
        """The time by which a table's sockets must count down."""
        room = self._rooms.get(table_id)
        return room.now() if room else time.time()

    def submit(self, table_id: str, errand: Errand, done: Callable[[Verdict], None]) -> None:
        """Calls `done` once the errand is stored and told, or refused.

        It is no coroutine, so that an ack leaves in the same write as the state that it follows.
        """
        if table_id in self._unreported:
            self._report(table_id)
        # A freeze uses up patience too: what lay in a socket may since have been sent elsewhere.
        expires_at = self.pulse.unread_since + PATIENCE_SECONDS
        self._ask(Petition(table_id, errand, expires_at, done, self._ask_again))

    def change_player(self, player_id: str, name: str | None) -> None:
        """Rename a player at every socket of every node or, with no name, close those sockets."""
        message = PlayerChanged(player_id, name)
        self._change_player(message)
        if self._exchange:
            self._exchange.tell_all(message)

    def _ask(self, petition: Petition) -> None:
        if not self.available:
            petition.done(Verdict.of(unavailable()))
        elif self._exchange:
            self._exchange.ask(petition)
        else:
            self._ask_again(petition)

    def _ask_again(self, petition: Petition) -> None:
        if steady() + _ASK_PAUSE_SECONDS < petition.expires_at:
            asyncio.get_running_loop().call_later(_ASK_PAUSE_SECONDS, self._ask, petition)
        else:
            petition.done(Verdict.of(unavailable()))

    async def _serve_a_term(self) -> None:
        async with self._services.store.cluster.join() as term:
            self._exchange = Exchange(
                term,
                self._services,
                self._rooms,
                self._change_player,
                self.pulse,
                self._other_clocks,
            )
            self._outage_log.joined()
            self._set_available(True)
            self.joined.set()
            await self._exchange.run()

    def _set_available(self, available: bool) -> None:
        if available != self.available:
            self.available = available
            frame = StatusFrame(available).encode()
            for room in self._rooms.values():
                for guest in room.guests:
                    guest.line.send(frame, "status")

    def _follow_slip(self) -> None:
        if self._exchange:
            self._exchange.follow_slip()
        # Even if no clock was set: the timer of a page on this machine has slept too.
        for room in self._rooms.values():
            room.tell_time()

    def _change_player(self, change: PlayerChanged) -> None:
        for table_id, room in self._rooms.items():
            for guest in [g for g in room.guests if g.player and g.player.id == change.player_id]:
                if change.name is None:
                    room.dismiss(guest, Refusal(Code.FORGOTTEN, "You asked to be forgotten."))
                else:
                    guest.player = PlayerView(change.player_id, change.name)
                    room.reintroduce(guest)
                self._report_soon(table_id)

    def _report_soon(self, table_id: str) -> None:
        if table_id not in self._unreported:
            self._unreported.add(table_id)
            asyncio.get_running_loop().call_later(REPORT_DELAY_SECONDS, self._report, table_id)

    def _report(self, table_id: str) -> None:
        if table_id in self._unreported:
            self._unreported.remove(table_id)
            if self._exchange:
                self._exchange.report(table_id)
