"""A seat, or a place to watch, at a table on a server."""

import asyncio
from collections.abc import Container
from contextlib import nullcontext, suppress
from functools import partial

from upcard.protocol.refusals import Code
from upcard.remote import Refused, RemoteError, Table, evenings
from upcard.remote.links import Link
from upcard.terminal.live.commands import CHAT_IN_WORDS, Commands, Sending
from upcard.terminal.live.frame_reporter import FrameReporter
from upcard.terminal.live.prompt import Prompt
from upcard.terminal.live.typing_line import NextLine, edited_lines, next_plain_line
from upcard.terminal.screen import Screen
from upcard.terminal.standings import show_result, show_standings

_LEAVE_SECONDS = 3
_KNOCK_FIRST = "The host approves newcomers here. Type knock to ask to come in."
_NAME_TO_CHAT = "To chat while you watch, start with --name."
_WATCHERS_REFUSALS: dict[str, str] = {
    Code.NO_PLAYER: _NAME_TO_CHAT,
    Code.WATCH_ONLY: "The host has not let spectators chat.",
}


def is_closed(error: BaseException) -> bool:
    return isinstance(error, Refused) and error.code == Code.TABLE_CLOSED


async def show_last_result(
    screen: Screen, link: str, mine: Container[str] = (), told: int | None = None
) -> None:
    """Of a closed table, unless it is the evening that was `told` already."""
    with suppress(RemoteError):
        for result in (await evenings(link, limit=1)).evenings:
            if result.number != told:
                show_result(screen, result, mine)


async def take_a_seat(table: Table) -> None:
    try:
        await table.sit()
    except Refused as refusal:
        if refusal.code not in (Code.TABLE_FULL, Code.LOCKED):
            raise
        raise Refused(refusal.code, f"{refusal} To look on, add --watch.") from None


class LiveGame:
    def __init__(self, screen: Screen, table: Table, link: Link, playing: bool) -> None:
        """`table` is already connected through `link`. If `playing`, we sit or must knock."""
        self._screen = screen
        self._table = table
        self._playing = playing
        self._mine = [table.you.player.id] if playing and table.you.player else []
        self._reporter = FrameReporter(screen, self._mine, link)
        self._tasks = asyncio.TaskGroup()
        self._prompt = Prompt(screen, table, self._reporter, playing, self._tasks)
        self._commands = Commands(screen, table, self._reporter, self._prompt, playing, self._knock)

    async def play(self) -> None:
        """Ends in an EOFError if the player quits, or a RemoteError if the table is lost."""
        seated = ", ".join(seat.player.name for seat in self._table.state.table.seats)
        self._screen.say((self._table.state.table.name, "bold"), f": {seated or 'nobody yet'}")
        self._screen.say(f"{self._role()} Type ? for the rules, or q to quit.", style="dim")
        lines = (
            edited_lines(self._screen, self._prompt.status, self._prompt.question_meant)
            if self._prompt.has_line_editor
            else nullcontext(partial(next_plain_line, self._prompt.question_meant))
        )
        closed = False
        try:
            async with lines as next_line, self._tasks:
                if self._playing and self._table.state.seat is None:
                    self._knock()
                self._tasks.create_task(self._follow_frames())
                self._tasks.create_task(self._read_lines(next_line))
        except* (EOFError, RemoteError) as endings:
            closed = is_closed(endings.exceptions[0])
            raise endings.exceptions[0] from None
        finally:
            await self._leave()
            await self._sum_up(closed)

    def _knock(self) -> None:
        if not self._prompt.at_the_door:
            self._prompt.at_the_door = True
            self._tasks.create_task(self._come_in())

    async def _come_in(self) -> None:
        """Being turned away ends the game, unless we only watch."""
        if self._playing:
            await self._table.knock()
            await take_a_seat(self._table)
        else:
            await self._send(self._table.knock())
        self._prompt.at_the_door = False
        self._prompt.update()

    def _role(self) -> str:
        you = self._table.you
        if you.player and you.may_sit:
            return CHAT_IN_WORDS
        if not self._table.state.table.watchers_talk:
            return "You are watching."
        return f"You are watching. {CHAT_IN_WORDS if you.player else _NAME_TO_CHAT}"

    async def _sum_up(self, closed: bool) -> None:
        table, reporter = self._table.state.table, self._reporter
        if closed:
            await show_last_result(
                self._screen, reporter.link.url, self._mine, reporter.result_told
            )
        elif not (table.result and table.result.number == reporter.result_told):
            show_standings(self._screen, table, self._mine, by_place=True)

    async def _follow_frames(self) -> None:
        async for frame in self._table.frames():
            self._reporter.tell(frame)
            if self._reporter.seq == self._table.state.seq:
                self._prompt.update()

    async def _read_lines(self, next_line: NextLine) -> None:
        while True:
            line = await next_line()
            sending = await self._commands.handle_line(line)
            # A person must be able to quit while a move waits for the server to come back.
            if sending and self._prompt.has_line_editor:
                self._tasks.create_task(self._send(sending))
                # Let the task start sending, in case the next line is a quit.
                await asyncio.sleep(0)
            elif sending:
                await self._send(sending)

    async def _send(self, sending: Sending) -> None:
        try:
            await sending
        except Refused as refusal:
            # A closed table is told once, as the game ends.
            if not is_closed(refusal):
                self._screen.say(self._in_words(refusal), style="yellow")
        self._prompt.update()

    def _in_words(self, refusal: Refused) -> str:
        if refusal.code == Code.NEEDS_APPROVAL and self._table.you.door == "newcomer":
            return (
                "The host has not admitted you yet." if self._prompt.at_the_door else _KNOCK_FIRST
            )
        return _WATCHERS_REFUSALS.get(refusal.code, refusal.message)

    async def _leave(self) -> None:
        """Free our seat, so that nobody waits for us. If this fails, the seat times out."""
        state = self._table.state
        if self._playing and state.seat:
            if state.table.phase != "waiting" and state.seat.hands:
                self._screen.say("You leave, and your hand is played out as it stands.")
            with suppress(RemoteError, TimeoutError):
                await asyncio.wait_for(self._table.leave(), _LEAVE_SECONDS)
