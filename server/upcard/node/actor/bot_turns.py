"""Plays the bots of one table, at a human pace. One that cannot choose makes the default move."""

import asyncio
from math import inf

from upcard.node.actor.fault_log import FaultLog
from upcard.node.actor.mailbox import Mailbox
from upcard.node.actor.resources import Resources
from upcard.node.messages import CommandResult
from upcard.node.pending import PendingCommand
from upcard.node.throttle import Slot
from upcard.protocol.refusals import Refusal
from upcard.table.coaching.bot_moves import BotMove, default_bot_move, next_bot_move
from upcard.table.model.state import Table


class BotTurns:
    def __init__(
        self, table_id: str, mailbox: Mailbox, resources: Resources, faults: FaultLog
    ) -> None:
        self._table_id = table_id
        self._mailbox = mailbox
        self._coach = resources.coach
        self._throttle = resources.bot_throttle
        self._faults = faults
        self._move: BotMove | None = None
        self._task: asyncio.Task[None] | None = None

    def follow(self, table: Table, watched: bool) -> None:
        """It never raises: the table has already been committed."""
        try:
            move = next_bot_move(table, watched)
        except Exception as error:
            move = self._default_move(table, watched, error)
        if move != self._move:
            self.stop()
            self._move = move
            self._task = asyncio.create_task(self._play(move, table, watched)) if move else None

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._move = self._task = None

    async def _play(self, move: BotMove, table: Table, watched: bool) -> None:
        """This is cancelled once the move is made, or the table has moved on from it."""
        await asyncio.sleep(move.pause)
        slot = Slot(self._throttle)
        try:
            await slot.take()
            await self._make(move)
        except Exception as error:
            try:
                if default := self._default_move(table, watched, error):
                    await self._make(default)
            except Exception as second_error:
                self._faults.note("A bot's default move failed", second_error)
        finally:
            slot.end()

    async def _make(self, move: BotMove) -> None:
        action = await self._coach.decide(move.style, move.sight) if move.sight else None
        results: asyncio.Queue[CommandResult] = asyncio.Queue()
        command, reply = move.command(action), results.put_nowait
        # A retry is pointless: the table is loaded again, and the bots follow it afresh.
        self._mailbox.put(
            PendingCommand(self._table_id, move.bot, move.key, command, inf, reply, lambda _: None)
        )
        result = await results.get()
        if result.code:
            raise Refusal(result.code, result.message)

    def _default_move(self, table: Table, watched: bool, cause: Exception) -> BotMove | None:
        self._faults.note("A bot could not choose, and makes the default move", cause)
        try:
            return default_bot_move(table, watched)
        except Exception as error:
            self._faults.note("A bot's default move failed", error)
            return None
