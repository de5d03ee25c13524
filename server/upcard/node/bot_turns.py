"""Plays the bots of one table, at a human pace."""

import asyncio
from collections.abc import Callable

from upcard.node.coach import Coach
from upcard.node.messages import Order
from upcard.table.bot_moves import BotMove, next_bot_move
from upcard.table.state import Table


class BotTurns:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._move: BotMove | None = None
        self._task: asyncio.Task[None] | None = None

    def follow(self, table: Table, watched: bool, submit: Callable[[Order], None]) -> None:
        move = next_bot_move(table, watched)
        if move != self._move:
            self.stop()
            self._move = move
            self._task = asyncio.create_task(self._play(move, submit)) if move else None

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._move = self._task = None

    async def _play(self, move: BotMove, submit: Callable[[Order], None]) -> None:
        await asyncio.sleep(move.pause)
        action = await self._coach.decide(move.style, move.sight) if move.sight else None
        submit(Order(move.bot, move.key, move.command(action)))
