"""Prints a live table's frames: play, chat, who is away, and the state of the connection."""

import time
from collections.abc import Container
from math import ceil

from upcard.node.time.steady_clock import steady
from upcard.protocol.frames import (
    ChatFrame,
    Frame,
    HeartbeatFrame,
    Links,
    PresenceFrame,
    ReactionFrame,
    RulesFrame,
    StateFrame,
    StatusFrame,
    YouFrame,
)
from upcard.protocol.views import TableView, turn_of
from upcard.remote.links import Link
from upcard.terminal.narrator import Narrator
from upcard.terminal.screen import Screen

_MOST_NAMED = 7


class FrameReporter:
    def __init__(self, screen: Screen, mine: Container[str], link: Link) -> None:
        self.narrator = Narrator(screen, mine)
        self.rules = RulesFrame("", [])
        self.connected = True
        self._screen = screen
        self._link = link
        self._state: StateFrame | None = None
        self._last_chat = -1
        self._away: set[str] = set()
        # The table's clock minus our steady one.
        self._clock_offset = time.time() - steady()

    @property
    def seq(self) -> int | None:
        """The `seq` of the last state that was printed."""
        return self._state.seq if self._state else None

    def tell(self, frame: Frame) -> None:
        match frame:
            case StateFrame():
                self._tell_state(frame)
            case ChatFrame():
                self._tell_chat(frame)
            case ReactionFrame():
                self._screen.say((f"<{frame.player.name}> ", "magenta"), frame.emoji)
            case PresenceFrame():
                self._tell_presence(frame)
            case StatusFrame() if frame.available != self.connected:
                self.connected = frame.available
                news = "Back at the table." if self.connected else "Lost the table. Reconnecting..."
                self._screen.say(news, style="yellow")
            case RulesFrame():
                self.rules = frame
            case YouFrame():
                self._clock_offset = frame.now - steady()
                self._tell_new_link(frame.links)
            case HeartbeatFrame():
                self._clock_offset = frame.now - steady()

    def clock(self, deadline: float | None) -> str:
        if deadline is None or not self.connected:
            return ""
        return f" ({max(ceil(deadline - self._clock_offset - steady()), 0)} s)"

    def awaited(self, table: TableView) -> str:
        """What the table waits for, when that is not us."""
        if not self.connected:
            return "Reconnecting..."
        if table.paused:
            return "The game is paused."
        if table.phase != "waiting":
            seats = [seat for seat in table.seats if seat.actions or turn_of(table, seat)]
        else:
            seats = [seat for seat in table.seats if not (seat.ready or seat.sitting_out)]
        if len(seats) > _MOST_NAMED:
            return "Waiting for the others."
        return f"Waiting for {', '.join(seat.player.name for seat in seats) or 'players'}."

    def _tell_state(self, frame: StateFrame) -> None:
        if self._state and frame.seq == self._state.seq + 1:
            self.narrator.tell(frame.table, frame.events)
        elif not (self._state and frame.seq == self._state.seq):
            self.narrator.catch_up(frame.table)
        self._state = frame

    def _tell_new_link(self, links: Links) -> None:
        if self._link.key not in (links.key, links.watch_key):
            self._link = self._link._replace(key=links.key or links.watch_key)
            address = f"{self._link.root}/t/{self._link.key}"
            self._screen.say(f"Your link has been replaced. The new one: {address}", style="yellow")

    def _tell_chat(self, frame: ChatFrame) -> None:
        for line in frame.lines:
            if line.id > self._last_chat:
                self._last_chat = line.id
                self._screen.say((f"<{line.player.name}> ", "magenta"), line.text)

    def _tell_presence(self, frame: PresenceFrame) -> None:
        for seat in self._state.table.seats if self._state else ():
            away = seat.player.id in frame.away
            if away != (seat.player.id in self._away):
                news = "has lost the connection" if away else "is back"
                self._screen.say(f"{seat.player.name} {news}.", style="dim")
        self._away = set(frame.away)
