"""What a live table asks of us now, or else what it waits for."""

import asyncio
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import NamedTuple

from upcard.remote import Refused, State, Table
from upcard.terminal.keyboard import drop_typed_ahead, is_typed
from upcard.terminal.live.frame_reporter import FrameReporter
from upcard.terminal.live.shown_question import ShownQuestion
from upcard.terminal.questions import (
    Answer,
    Question,
    question_for,
)
from upcard.terminal.screen import Screen
from upcard.terminal.words import amount

# Longer than a busy server takes to fall back on its chart.
_HINT_SECONDS = 10


class Asked(NamedTuple):
    # An answer goes to the state that was shown, even if a newer one has come.
    state: State
    question: Question

    @property
    def identity(self) -> object:
        """Tells questions apart. It stays the same when advice or a countdown is added."""
        return self.state.table.round, _turn_id(self.state), self.question.text


def _deadline(state: State) -> float | None:
    return ((state.seat and state.seat.turn) or state.table.turn or state.table).deadline


def _turn_id(state: State) -> int | None:
    turn = (state.seat and state.seat.turn) or state.table.turn
    return turn.id if turn else None


def _own_stake(state: State) -> str:
    """In a knock-out, why a player is asked for no bet."""
    seat, evening = state.seat, state.table.evening
    if not (seat and evening.stage) or evening.over:
        return ""
    if seat.next_bet:
        return f"Your bet of {amount(seat.next_bet)} is sealed."
    if (seat.hands and state.table.phase != "waiting") or (seat.chips or 0) >= 1:
        return ""
    is_final = evening.stage.number == evening.stage.of
    return f"You are out of chips{'' if is_final else ' until the next stage'}."


class Prompt:
    def __init__(
        self,
        screen: Screen,
        table: Table,
        reporter: FrameReporter,
        playing: bool,
        tasks: asyncio.TaskGroup,
    ) -> None:
        self.has_line_editor = is_typed() and screen.draws
        self.asked: Asked | None = None
        self.at_the_door = False
        self._screen = screen
        self._table = table
        self._reporter = reporter
        self._playing = playing
        self._tasks = tasks
        self._shown = ShownQuestion()
        # Wakes a script's next line, to see whether its time has come.
        self._news = asyncio.Event()
        self._answering = False
        # What the question or status was last built from, to notice when that changes.
        self._situation: object = None

    def update(self) -> None:
        """Ask the newest state's question, unless it is being asked already."""
        self._news.set()
        state = self._table.state
        if self._answering or self._reporter.closed:
            return
        question = question_for(state.table, state.seat) if self._playing and state.seat else None
        decision = state.table.round, _deadline(state), _turn_id(state)
        situation = decision, question or self._status_of(state)
        if situation == self._situation:
            return
        self._situation = situation
        self.asked = None
        if question and question.moves and state.table.coach:
            self._tasks.create_task(self._ask_with_advice(state, question))
        elif question:
            self.ask(Asked(state, question))
        elif not self.has_line_editor:
            self._screen.say(self.status(), style="dim")

    async def _ask_with_advice(self, state: State, question: Question) -> None:
        situation = self._situation
        # The line editor can add the advice later. A plain prompt is printed once, so it waits.
        if self.has_line_editor:
            self.ask(Asked(state, question))
        with suppress(Refused, TimeoutError):
            hint = await asyncio.wait_for(self._table.hint(state), _HINT_SECONDS)
            question = question._replace(best=hint.best, reason=hint.reason, chart=hint.chart)
        if self._situation is situation:
            self.ask(Asked(state, question))

    def ask(self, asked: Asked) -> None:
        self.asked = asked
        self._news.set()
        if not self.has_line_editor:
            self._screen.say(self.status(), style="bold")

    def question_meant(self) -> object:
        return self._shown.meant(time.monotonic())

    def status(self) -> str:
        """The question or status to display. Calling this records the question as shown."""
        replaced = self._shown.show(self.asked and self.asked.identity, time.monotonic())
        # Without the line editor, we cannot tell when a line was begun.
        if replaced and not self.has_line_editor:
            drop_typed_ahead()
        state = self._table.state
        asking = self.asked and self._reporter.connected
        words = self.asked.question.prompt if self.asked and asking else self._status_of(state)
        return words + self._reporter.clock(_deadline(state))

    def _status_of(self, state: State) -> str:
        if self.at_the_door and state.seat is None and self._reporter.connected:
            return "You have asked to come in. Waiting for the host to admit you."
        if any(player.id in self._reporter.mine for player in state.table.queue):
            return "You are in the queue, and get a seat when one is free."
        if state.table.evening.over and self._table.you.host:
            return "Type rematch to start the next evening, or q to quit."
        if self._playing and state.seat is None:
            return "You have lost your seat. Type sit to take one."
        return f"{_own_stake(state)} {self._reporter.awaited(state.table)}".lstrip()

    async def next_question(self) -> None:
        """A script's lines come all at once, and each is meant for the next question, if any."""
        # A closed table asks nothing more, and its refusal is about to end the game.
        while self._reporter.closed or self._is_between_questions():
            self._news.clear()
            await self._news.wait()

    def _is_between_questions(self) -> bool:
        state = self._table.state
        if self._reporter.seq != state.seq or self.at_the_door:
            return True
        return bool(state.seat) and not (self.asked or state.table.evening.over)

    def answer(self, asked: Asked, answer: Answer) -> Coroutine[None, None, None]:
        """Withdraws the question at once, and returns what is to be sent."""
        self._answering, self._situation, self.asked = True, None, None
        self._shown.answered()
        return self._send_answer(asked.state, answer)

    async def _send_answer(self, state: State, answer: Answer) -> None:
        try:
            if answer.bet is not None:
                await self._table.bet(state, int(answer.bet))
            await self._table.act(state, answer.action)
        finally:
            self._answering = False
