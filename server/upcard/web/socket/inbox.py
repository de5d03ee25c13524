"""A socket's commands: read, passed on and answered one at a time."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial

from websockets import CloseCode

from upcard.node import metrics
from upcard.node.messages import Verdict
from upcard.node.rates import COMMANDS, Allowance
from upcard.protocol.commands import Command, Hint, Ping, Review
from upcard.protocol.decoding import read_object
from upcard.protocol.frames import AckFrame, ErrorFrame, HeartbeatFrame
from upcard.protocol.reading import command_id, read_command, well_formed_command
from upcard.protocol.refusals import CLOSE_CODES, Code, Refusal, too_fast
from upcard.web.shares import Share
from upcard.web.socket.line import Line

# A flood is read no faster than this, so that it leaves the event loop to other tables.
_FLOOD_PAUSE_SECONDS = 0.002

Submit = Callable[[Command, Callable[[Verdict], None]], None]


class Inbox:
    __slots__ = (
        "_allowance",
        "_asking",
        "_busy",
        "_declined",
        "_dismissal",
        "_line",
        "_now",
        "_share",
        "_submit",
    )

    def __init__(
        self, line: Line, submit: Submit, now: Callable[[], float], share: Share | None
    ) -> None:
        """With no `share`, the limits are lifted."""
        self._line = line
        self._submit = submit
        self._now = now
        self._share = share
        self._allowance = Allowance(*COMMANDS) if share else None
        # A command awaits its verdict; a question awaits the coach; a message waits on the line.
        self._busy = self._asking = self._declined = False
        self._dismissal: Refusal | None = None

    def take(self, text: bytes | None) -> bool:
        if self._busy:
            self._declined = True
            return False
        if self._share and not self._share.commands.enter(self, self._line.offer_again):
            return False
        flooding = self._allowance is not None and not self._allowance.spend()
        command = well_formed_command(text) if text and not flooding else None
        if command := command or self._read_or_refuse(text, flooding):
            self._pass_on(command)
            return True
        self._end_turn()
        if flooding:
            self._busy = True
            loop = asyncio.get_running_loop()
            loop.call_later(_FLOOD_PAUSE_SECONDS, self._end_command, None, Verdict())
        return True

    def dismiss(self, why: Refusal) -> None:
        self._dismissal = why.with_traceback(None)
        # The command that closed the table is answered first.
        if not self._busy:
            self._refuse(None, why.code, why.message)
            self._line.close(CLOSE_CODES.get(why.code, CloseCode.TRY_AGAIN_LATER))

    def _read_or_refuse(self, text: bytes | None, flooding: bool) -> Command | None:
        id = None
        try:
            if text is None:
                raise Refusal(Code.BINARY_FRAME, "Send commands as text frames.")
            fields = read_object(text)
            id = command_id(fields)
            if flooding:
                raise too_fast()
            return read_command(fields)
        except Refusal as refusal:
            self._refuse(id, refusal.code, refusal.message, refusal.field)
            return None

    def _pass_on(self, command: Command) -> None:
        id, kind = command.id, type(command)
        if kind is Ping:
            self._answer(id, Verdict(frame=HeartbeatFrame(self._now()).encode()))
            self._end_turn()
            return
        # We may have to resend it ourselves, to a new owner.
        command.id = id or secrets.token_urlsafe(6)
        # A move need not wait for the coach, but a second question takes its turn.
        if kind in (Hint, Review) and not self._asking:
            self._asking = True
            self._submit(command, partial(self._end_question, id))
        else:
            self._busy = True
            self._submit(command, partial(self._end_command, id))

    def _end_question(self, id: str | None, verdict: Verdict) -> None:
        self._asking = False
        self._answer(id, verdict)
        if not self._busy:
            self._end_turn()

    def _end_command(self, id: str | None, verdict: Verdict) -> None:
        self._busy = False
        self._answer(id, verdict)
        self._end_turn()
        if self._dismissal:
            self.dismiss(self._dismissal)
        if self._declined:
            self._declined = False
            self._line.offer_again()

    def _end_turn(self) -> None:
        if self._share:
            self._share.commands.end(self)

    def _answer(self, id: str | None, verdict: Verdict) -> None:
        if verdict.code:
            self._refuse(id, verdict.code, verdict.message)
            return
        if verdict.frame:
            self._line.send(verdict.frame)
        if id is not None:
            self._line.send(AckFrame(id).encode())

    def _refuse(self, id: str | None, code: Code, message: str, field: str | None = None) -> None:
        metrics.refusals.labels(code).inc()
        self._line.send(ErrorFrame(id, code, message, field).encode())
