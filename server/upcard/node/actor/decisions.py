"""What an actor makes of a command: a change to commit, or only an answer."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from random import Random
from typing import get_args

from upcard.node.actor.fault_log import FaultLog
from upcard.node.actor.resources import Resources
from upcard.node.messages import Banned, ByOperator, CommandResult, Forget, ServerCommand
from upcard.node.pending import PendingCommand
from upcard.node.rates import PlayerRates
from upcard.node.time.steady_clock import steady
from upcard.protocol.commands import Chat, Command, Count, Hint, Knock, React, Review
from upcard.protocol.frames import HintFrame, ReviewFrame
from upcard.protocol.host_commands import HostCommand
from upcard.protocol.refusals import link_replaced, no_player, watch_only
from upcard.protocol.views import PlayerView
from upcard.table.coaching import hints
from upcard.table.commands import account_changes
from upcard.table.commands.apply import apply
from upcard.table.commands.by_operator import overrule
from upcard.table.model.change import Change
from upcard.table.model.receipts import has_receipt
from upcard.table.model.state import Table

# An answer that takes a while, which the table does not wait for.
Later = Callable[[], Awaitable[CommandResult]]
# What to tell a command's sender, once its batch is committed. None if they have stopped waiting.
Answer = CommandResult | Later | None

APPLIED = CommandResult()
# So that one table's rush cannot hold the event loop for long.
_LARGEST_BATCH = 64
# These get a commit to themselves: they need the `seq` of a told state, or may change the terms
# on which the rest of a batch would be stored.
_ALONE = (Count, HostCommand, *get_args(ServerCommand))


class Decider:
    def __init__(self, resources: Resources, faults: FaultLog) -> None:
        self._faults = faults
        self.rates = PlayerRates()
        self._resources = resources

    def decide_batch(
        self,
        table: Table,
        seq: int,
        waiting: Sequence[PendingCommand],
        now: float,
        present: Mapping[str, str],
    ) -> tuple[Change | None, list[Answer]]:
        """One change for the first few commands, and an answer for each of those."""
        batch: Change | None = None
        answers: list[Answer] = []
        is_rush = len(waiting) > 1 and table.game.all_at_once
        for pending in waiting[: _LARGEST_BATCH if is_rush else 1]:
            alone = not is_rush or isinstance(pending.command, _ALONE)
            if alone and answers:
                break
            before = batch.table if batch else table
            decision: Change | Answer
            try:
                in_time = steady() < pending.expires_at
                decision = self.decide(before, seq, pending, now, present) if in_time else None
            except Exception as error:
                decision = self._faults.result_of(error)
            if not isinstance(decision, Change):
                answers.append(decision)
            else:
                answers.append(APPLIED)
                if batch:
                    batch.follow_with(decision)
                batch = batch or decision
            # A round's end gets a frame before the next round begins.
            if alone or (batch and batch.history):
                break
        return batch, answers

    def decide(
        self,
        table: Table,
        seq: int,
        pending: PendingCommand,
        now: float,
        present: Mapping[str, str],
    ) -> Change | CommandResult | Later:
        player, command, rng = pending.player, pending.command, self._resources.rng
        if not isinstance(command, Command):
            return _for_the_server(table, player, command, now, rng)
        may_play = pending.key == table.key or _current_key(table, pending) == table.key
        if type(command) is Count:
            return CommandResult(frame=hints.count_frame(table, seq).encode())
        if not may_play and not (table.watchers_talk and isinstance(command, (Chat, React, Knock))):
            raise watch_only()
        if player is None:
            raise no_player()
        if has_receipt(table, player.id, command):
            return CommandResult()
        if self._resources.rate_limits:
            self.rates.check(player.id, command)
        if type(command) is Hint:
            return self._hint(table, player, command)
        if type(command) is Review:
            return self._review(table, player, command)
        return apply(table, player, command, now, rng, present)

    def _hint(self, table: Table, player: PlayerView, hint: Hint) -> CommandResult | Later:
        sight = hints.to_advise_on(table, player, hint)
        if isinstance(sight, HintFrame):
            return CommandResult(frame=sight.encode())

        async def answer() -> CommandResult:
            advice = await self._resources.coach.advise(sight)
            return CommandResult(frame=hints.hint_frame(table, hint, advice).encode())

        return answer

    def _review(self, table: Table, player: PlayerView, review: Review) -> Later:
        past = hints.to_review(table, player, review)

        async def answer() -> CommandResult:
            advise = self._resources.coach.advise
            decisions = [hints.reviewed(one, await advise(one.sight)) for one in past]
            return CommandResult(frame=ReviewFrame(review.round, decisions).encode())

        return answer


def _for_the_server(
    table: Table, player: PlayerView | None, command: ServerCommand, now: float, rng: Random
) -> Change:
    if isinstance(command, ByOperator):
        return overrule(table, command.command, now, rng)
    assert player is not None
    match command:
        case Forget():
            return account_changes.forget(table, player.id, now, rng)
        case Banned(on=True):
            return account_changes.ban(table, player.id, now, rng)
        case Banned():
            return account_changes.lift_ban(table, player.id, player.name, now, rng)
    return account_changes.follow_rename(table, player.id, player.name, now, rng)


def _current_key(table: Table, pending: PendingCommand) -> str:
    """The links may have been replaced while the command was on its way."""
    key = table.keyring.follow(pending.key, pending.player.id if pending.player else None)
    if key is None:
        raise link_replaced()
    return key
