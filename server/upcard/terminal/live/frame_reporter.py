"""Prints a live table's frames: play, the evening's end, chat, who is away, and the connection."""

import time
from collections.abc import Container
from math import ceil

from upcard.node.time.steady_clock import steady
from upcard.protocol.frames import (
    ChatFrame,
    Frame,
    HeartbeatFrame,
    Links,
    NoticeFrame,
    PresenceFrame,
    ReactionFrame,
    RulesFrame,
    StateFrame,
    StatusFrame,
    YouFrame,
)
from upcard.protocol.views import PlayerView, TableView
from upcard.remote.links import Link
from upcard.terminal.narrator import Narrator
from upcard.terminal.screen import Screen
from upcard.terminal.standings import show_result
from upcard.terminal.tournament import rules_in_brief, teams_on_offer, what_is_at_stake

_MOST_NAMED = 7
_START = "Type start when everyone is in."
_NO_NOTICE = "The operator has withdrawn the notice."


class FrameReporter:
    def __init__(self, screen: Screen, mine: Container[str], link: Link) -> None:
        self.narrator = Narrator(screen, mine)
        self.rules = RulesFrame("", [])
        self.connected = True
        self.closed = False
        self.link = link
        self.mine = mine
        # The number of the last evening whose result was printed.
        self.result_told: int | None = None
        # All who have knocked while we were the host, and those who still wait.
        self.knockers: dict[str, PlayerView] = {}
        self._knocking: set[str] = set()
        self._is_host = False
        self._notice = ""
        self._briefing: list[str] = []
        self._screen = screen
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
            case NoticeFrame() if frame.text != self._notice:
                self._notice = frame.text
                news = f"From the operator: {frame.text}" if frame.text else _NO_NOTICE
                self._screen.say(news, style="bold yellow")
            case RulesFrame():
                self.rules = frame
            case YouFrame():
                self._clock_offset = frame.now - steady()
                self._tell_new_link(frame.links)
                self._is_host = frame.host
                self._tell_knocks()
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
        host = next((s.player.name for s in table.seats if s.player.id == table.host), "the host")
        if table.evening.over:
            return f"Waiting for {host} to start the next evening."
        if not table.evening.started:
            is_ours = table.host in self.mine
            return _START if is_ours else f"Waiting for {host} to start the evening."
        if table.paused:
            return "The game is paused."
        if table.phase != "waiting":
            seats = [seat for seat in table.seats if seat.actions or seat.turn]
        else:
            seats = [
                seat
                for seat in table.seats
                if seat.actions and not (seat.ready or seat.sitting_out)
            ]
        if len(seats) > _MOST_NAMED:
            return "Waiting for the others."
        return f"Waiting for {', '.join(seat.player.name for seat in seats) or 'players'}."

    def _tell_state(self, frame: StateFrame) -> None:
        self.closed = any(event.type == "close" for event in frame.events)
        if self._state and frame.seq == self._state.seq + 1:
            self.narrator.tell(frame.table, frame.events)
        elif not (self._state and frame.seq == self._state.seq):
            self.narrator.catch_up(frame.table)
        if not self._state or _ending(frame.table) != _ending(self._state.table):
            self._tell_ending(frame.table)
        self._brief(frame.table)
        self._state = frame
        self._tell_knocks()

    def _brief(self, table: TableView) -> None:
        """Say what a player should know before the next deal, each thing once."""
        evening, stage = table.evening, table.evening.stage
        seat = next((seat for seat in table.seats if seat.player.id in self.mine), None)
        lines = []
        if stage and not evening.started:
            lines.append(rules_in_brief(stage))
        if table.teams and seat and seat.team is None:
            lines.append(teams_on_offer(table))
        if not evening.started:
            lines.append(self.awaited(table))
        elif stage and table.phase == "waiting":
            lines.append(what_is_at_stake(stage, seat))
        for line in () if evening.over else lines:
            if line not in self._briefing:
                self._screen.say(line, style="cyan")
        self._briefing = lines

    def _tell_knocks(self) -> None:
        knocking = self._state.table.knocking if self._state and self._is_host else []
        for player in knocking:
            self.knockers[player.id] = player
            if player.id not in self._knocking:
                who = f" {player.name}" if len(knocking) > 1 else ""
                news = f"{player.name} asks to come in. Type admit{who}, or turn away{who}."
                self._screen.say(news, style="bold yellow")
        self._knocking = {player.id for player in knocking}

    def _tell_ending(self, table: TableView) -> None:
        if table.result:
            self.result_told = table.result.number
            show_result(self._screen, table.result, self.mine)
        elif self.closed:
            return
        elif table.evening.over:
            self._screen.say("The evening is over. No person played, so it has no result.")
        elif _ending(table):
            waiting = table.phase == "waiting"
            news = "The next round is the last." if waiting else "This is the last round."
            self._screen.say(news, style="bold yellow")

    def _tell_new_link(self, links: Links) -> None:
        if self.link.key not in (links.key, links.watch_key):
            self.link = self.link._replace(key=links.key or links.watch_key)
            news = f"Your link has been replaced. The new one: {self.link.url}"
            self._screen.say(news, style="yellow")

    def _tell_chat(self, frame: ChatFrame) -> None:
        for line in frame.lines:
            if line.id > self._last_chat:
                self._last_chat = line.id
                self._screen.say((f"<{line.player.name}> ", "magenta"), line.text)

    def _tell_presence(self, frame: PresenceFrame) -> None:
        table = self._state.table if self._state else None
        # After a restart, a party's lines would scroll the player's hand away.
        for seat in table.seats if table and not table.all_at_once else ():
            away = seat.player.id in frame.away
            if away != (seat.player.id in self._away):
                news = "has lost the connection" if away else "is back"
                self._screen.say(f"{seat.player.name} {news}.", style="dim")
        self._away = set(frame.away)


def _ending(table: TableView) -> tuple[int, bool] | None:
    """The evening's number and whether it is over, from its last round on."""
    evening = table.evening
    is_ending = evening.over or evening.rounds == evening.played + 1
    return (evening.number, evening.over) if is_ending else None
