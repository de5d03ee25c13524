"""What a line that is typed at a live table does."""

import re
from collections.abc import Callable, Coroutine

from upcard.remote import Table
from upcard.terminal.keyboard import PROMPT, is_typed
from upcard.terminal.live.frame_reporter import FrameReporter
from upcard.terminal.live.prompt import Asked, Prompt
from upcard.terminal.live.typing_line import Line
from upcard.terminal.questions import (
    HOST_COMMANDS_IN_WORDS,
    SIDE_COMMANDS_IN_WORDS,
    Answer,
    NotAnAnswer,
    SideCommand,
    knocker_named,
    read_door_command,
    read_host_command,
    read_side_command,
    read_team_command,
    team_named,
)
from upcard.terminal.screen import Screen
from upcard.terminal.standings import show_result, show_standings

Sending = Coroutine[None, None, None]

_CHAT = re.compile(r"\s*/?(?:say|chat)\b\s*(.*)", re.IGNORECASE | re.DOTALL)
CHAT_IN_WORDS = "To chat, type say and your message."
_TOO_LATE = "That was typed before this question came, so it was not played."
_NOT_OVER = "The evening is not over yet. To end it, type last round."
_NOT_HOST = "Only the host may do that."


class Commands:
    def __init__(
        self,
        screen: Screen,
        table: Table,
        reporter: FrameReporter,
        prompt: Prompt,
        playing: bool,
        knock: Callable[[], None],
    ) -> None:
        self._screen = screen
        self._table = table
        self._reporter = reporter
        self._prompt = prompt
        self._playing = playing
        self._knock = knock

    async def handle_line(self, typed: Line) -> Sending | None:
        """What the line asks us to send, if anything."""
        line = typed.text
        if chat := _CHAT.fullmatch(line):
            return self._table.chat(chat[1])
        if self._playing and line.strip().casefold() == "sit":
            return self._table.sit()
        if line.strip().casefold() == "knock" and self._table.you.door != "admitted":
            self._knock()
            return None
        if door_command := read_door_command(line):
            return self._answer_the_door(*door_command, line)
        if self._playing and (team := read_team_command(line)) is not None:
            return self._join_team(team, line)
        if host_command := read_host_command(line):
            return await self._host(host_command, line)
        return await self._handle_reply(typed)

    async def _handle_reply(self, typed: Line) -> Sending | None:
        """An answer to the question, or a side command."""
        line = typed.text
        side_command = read_side_command(line)
        if not (side_command or is_typed()) and self._playing:
            await self._prompt.next_question()
            if self._table.state.table.evening.over:
                raise EOFError
        asked = self._prompt.asked
        if self._prompt.has_line_editor and asked:
            self._screen.say(asked.question.prompt, style="bold")
        self._screen.say(PROMPT, line)
        if asked is None or side_command:
            self._run_side_command(side_command)
        elif answer := self._answer_in(typed, asked):
            return self._prompt.answer(asked, answer)
        if asked:
            self._prompt.ask(asked)
        return None

    async def _host(self, command: str, line: str) -> Sending | None:
        is_rematch = command == "new_evening"
        if is_rematch and not is_typed():
            await self._prompt.next_question()
        self._screen.say(PROMPT, line)
        if not self._table.you.host:
            self._screen.say(_NOT_HOST, style="yellow")
        # The server would take it between any two rounds, and end the evening unannounced.
        elif is_rematch and not self._table.state.table.evening.over:
            self._screen.say(_NOT_OVER, style="yellow")
        else:
            return self._table.send(command)
        return None

    def _join_team(self, name: str, line: str) -> Sending | None:
        self._screen.say(PROMPT, line)
        try:
            return self._table.send(
                "join_team", team=team_named(name, self._table.state.table).team
            )
        except NotAnAnswer as expected:
            self._screen.say(str(expected), style="yellow")
            return None

    def _answer_the_door(self, command: str, name: str, line: str) -> Sending | None:
        self._screen.say(PROMPT, line)
        waiting = self._table.state.table.knocking
        try:
            player = knocker_named(name, waiting, self._reporter.knockers.values())
        except NotAnAnswer as expected:
            self._screen.say(str(expected) if self._table.you.host else _NOT_HOST, style="yellow")
            return None
        return self._table.send(command, player=player.id)

    def _answer_in(self, line: Line, asked: Asked) -> Answer | None:
        """The line's answer to the question. If it is none, tell the player why."""
        from_a_script = line.question is None and not is_typed()
        if line.question != asked.identity and not from_a_script:
            self._screen.say(_TOO_LATE, style="yellow")
            return None
        try:
            reply = asked.question.read(line.text)
        except NotAnAnswer as expected:
            self._screen.say(f"{expected} {CHAT_IN_WORDS}", style="yellow")
            return None
        if isinstance(reply, SideCommand):
            self._run_side_command(reply)
            return None
        return reply

    def _run_side_command(self, side_command: SideCommand | None) -> None:
        match side_command:
            case SideCommand.QUIT:
                raise EOFError
            case SideCommand.RULES:
                self._reporter.narrator.explain(self._reporter.rules, with_clock=True)
                self._screen.say(f"{SIDE_COMMANDS_IN_WORDS} {CHAT_IN_WORDS}", style="dim")
                if self._table.you.host:
                    self._screen.say(HOST_COMMANDS_IN_WORDS, style="dim")
            case SideCommand.TABLE:
                self._reporter.narrator.show(self._table.state.table)
            case SideCommand.STANDINGS if result := self._table.state.table.result:
                show_result(self._screen, result, self._reporter.mine)
            case SideCommand.STANDINGS:
                show_standings(
                    self._screen, self._table.state.table, self._reporter.mine, by_place=True
                )
            case SideCommand.WHY if self._prompt.asked:
                self._screen.say(self._prompt.asked.question.why)
            case _:
                self._screen.say("Nothing is asked of you just now.", style="yellow")
