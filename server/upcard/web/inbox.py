"""A socket's commands: read, passed on and answered one at a time."""

import asyncio
import secrets
import time
from collections.abc import Callable
from functools import partial

from upcard.node import metrics
from upcard.node.allowance import COMMANDS, Allowance
from upcard.node.messages import Verdict
from upcard.protocol.commands import Command, Hint, Ping, Review
from upcard.protocol.decoding import read_object
from upcard.protocol.frames import AckFrame, ErrorFrame, HeartbeatFrame
from upcard.protocol.reading import command_id, read_command
from upcard.protocol.refusals import CLOSE_CODES, Code, Refusal, too_fast
from upcard.web.outbox import TRY_AGAIN_LATER, Outbox

# A flood is read no faster than this, so that it leaves the event loop to other tables.
_FLOOD_PAUSE_SECONDS = 0.002

Submit = Callable[[Command, Callable[[Verdict], None]], None]


class Inbox:
    __slots__ = ("_allowance", "_asking", "_busy", "_dismissal", "_free", "_holding", "_outbox")

    def __init__(self, outbox: Outbox, rate_limits: bool) -> None:
        self._outbox = outbox
        self._allowance = Allowance(*COMMANDS) if rate_limits else None
        # A command awaits its verdict; a question awaits the coach; a frame waits for its turn.
        self._busy = self._asking = self._holding = False
        self._free: asyncio.Future[None] | None = None
        self._dismissal: Refusal | None = None

    def take_now(self, submit: Submit, text: bytes) -> bool:
        """The usual case, which needs no task: nothing is ahead of this frame."""
        if self._busy or self._holding or self._dismissal or self._outbox.behind:
            return False
        if self._allowance and not self._allowance.spend():
            return False
        self._read(submit, text, flooding=False)
        return True

    async def take_in_turn(self, submit: Submit, text: bytes | None) -> None:
        """None is a binary frame."""
        self._holding = True
        if self._busy:
            self._free = asyncio.get_running_loop().create_future()
            await self._free
        if flooding := self._allowance is not None and not self._allowance.spend():
            await asyncio.sleep(_FLOOD_PAUSE_SECONDS)
        if not self._dismissal:
            self._read(submit, text, flooding)
        # Whoever sends faster than they read waits for their own answers.
        if self._outbox.behind:
            await self._outbox.flush()
        self._holding = False

    def dismiss(self, why: Refusal) -> None:
        self._dismissal = why.with_traceback(None)
        # The command that closed the table is answered first.
        if not self._busy:
            self._refuse(None, why.code, why.message)
            self._outbox.close(CLOSE_CODES.get(why.code, TRY_AGAIN_LATER))

    def _read(self, submit: Submit, text: bytes | None, flooding: bool) -> None:
        id = None
        try:
            if text is None:
                raise Refusal(Code.BINARY_FRAME, "Send commands as text frames.")
            fields = read_object(text)
            id = command_id(fields)
            if flooding:
                raise too_fast()
            command = read_command(fields)
        except Refusal as refusal:
            self._refuse(id, refusal.code, refusal.message)
            return
        if isinstance(command, Ping):
            self._answer(id, Verdict(frame=HeartbeatFrame(time.time()).encode()))
            return
        # We may have to resend it ourselves, to a new owner.
        command.id = id or secrets.token_urlsafe(6)
        # A move need not wait for the coach, but a second question takes its turn.
        if not self._asking and isinstance(command, (Hint, Review)):
            self._asking = True
            submit(command, partial(self._end_question, id))
        else:
            self._busy = True
            submit(command, partial(self._end_command, id))

    def _end_question(self, id: str | None, verdict: Verdict) -> None:
        self._asking = False
        self._answer(id, verdict)

    def _end_command(self, id: str | None, verdict: Verdict) -> None:
        self._busy = False
        self._answer(id, verdict)
        if self._dismissal:
            self.dismiss(self._dismissal)
        if self._free and not self._free.done():
            self._free.set_result(None)

    def _answer(self, id: str | None, verdict: Verdict) -> None:
        if verdict.code:
            self._refuse(id, verdict.code, verdict.message)
            return
        if verdict.frame:
            self._outbox.put(verdict.frame)
        if id is not None:
            self._outbox.put(AckFrame(id).encode())

    def _refuse(self, id: str | None, code: Code, message: str) -> None:
        metrics.refusals.labels(code).inc()
        self._outbox.put(ErrorFrame(id, code, message).encode())
