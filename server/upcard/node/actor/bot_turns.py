"""Plays the bots of one table, at a human pace. One that cannot choose makes the default move."""

import asyncio
from collections.abc import Callable
from functools import partial

from upcard.node.actor.fault_log import FaultLog
from upcard.node.actor.resources import Services
from upcard.node.messages import Order, Verdict
from upcard.node.throttle import Turn
from upcard.protocol.refusals import Refusal
from upcard.table.coaching.bot_moves import BotMove, default_bot_move, next_bot_move
from upcard.table.model.state import Table

Submit = Callable[[Order, Callable[[Verdict], None]], None]


class BotTurns:
    def __init__(self, services: Services, faults: FaultLog) -> None:
        self._coach = services.coach
        self._lane = services.bot_lane
        self._faults = faults
        self._move: BotMove | None = None
        self._task: asyncio.Task[None] | None = None

    def follow(self, table: Table, watched: bool, submit: Submit) -> None:
        """It never raises: the table has already been committed."""
        fall_back = partial(self._default_move, table, watched)
        try:
            move = next_bot_move(table, watched)
        except Exception as error:
            move = fall_back(error)
        if move != self._move:
            self.stop()
            self._move = move
            self._task = asyncio.create_task(self._play(move, fall_back, submit)) if move else None

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._move = self._task = None

    async def _play(
        self, move: BotMove, fall_back: Callable[[Exception], BotMove | None], submit: Submit
    ) -> None:
        """A move that is made, or that the table has moved on from, cancels this."""
        await asyncio.sleep(move.pause)
        turn = Turn(self._lane)
        try:
            await turn.take()
            await self._make(move, submit)
        except Exception as error:
            try:
                if default := fall_back(error):
                    await self._make(default, submit)
            except Exception as second_error:
                self._faults.note("A bot's default move failed", second_error)
        finally:
            turn.end()

    async def _make(self, move: BotMove, submit: Submit) -> None:
        action = await self._coach.decide(move.style, move.sight) if move.sight else None
        answer: asyncio.Future[Verdict] = asyncio.get_running_loop().create_future()
        submit(Order(move.bot, move.key, move.command(action)), answer.set_result)
        # The actor answers even if we are cancelled, so the future must not be.
        verdict = await asyncio.shield(answer)
        if verdict.code:
            raise Refusal(verdict.code, verdict.message)

    def _default_move(self, table: Table, watched: bool, cause: Exception) -> BotMove | None:
        self._faults.note("A bot could not choose, and makes the default move", cause)
        try:
            return default_bot_move(table, watched)
        except Exception as error:
            self._faults.note("A bot's default move failed", error)
            return None
