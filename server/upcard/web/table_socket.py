"""One WebSocket at a table."""

import asyncio
import secrets
import time

from starlette.routing import WebSocketRoute
from starlette.types import Message
from starlette.websockets import WebSocket

from upcard.node import metrics
from upcard.node.allowance import COMMANDS, Allowance
from upcard.node.messages import Access, Order
from upcard.protocol.commands import Command, Hint, Ping, Review
from upcard.protocol.decoding import read_object
from upcard.protocol.frames import AckFrame, ErrorFrame, HeartbeatFrame, YouFrame
from upcard.protocol.reading import command_id, read_command
from upcard.protocol.refusals import CLOSE_CODES, Code, Refusal, too_fast, unavailable
from upcard.protocol.views import PlayerView
from upcard.store.records import StoreUnavailable
from upcard.web.identity import identify
from upcard.web.outbox import TRY_AGAIN_LATER, Outbox
from upcard.web.site import site_of

# A flood is read no faster than this, so that it leaves the event loop to other tables.
_FLOOD_PAUSE_SECONDS = 0.002


class TableSocket:
    def __init__(self, socket: WebSocket) -> None:
        self.player: PlayerView | None = None
        self.key: str = socket.path_params["key"]
        self._socket = socket
        self._site = site_of(socket)
        self._outbox = Outbox(socket)
        self.send = self._outbox.put
        self._allowance = Allowance(*COMMANDS)
        self._introduced: object = None
        self._answering = False
        self._question: asyncio.Task[None] | None = None
        self._dismissal: Refusal | None = None

    def introduce(self, access: Access) -> None:
        may_sit = self.key == access.key
        host = may_sit and self.player is not None and self.player.id == access.host_id
        if (part := (self.player, self.key, host)) != self._introduced:
            self._introduced = part
            base = self._site.addresses.base(self._socket)
            links = base.links(access.key if may_sit else None, access.watch_key)
            you = YouFrame(
                self.player, may_sit, host, links, time.time(), self._site.client.version
            )
            self.send(you.encode(), "you")

    def dismiss(self, why: Refusal) -> None:
        self._dismissal = why
        # The command that closed the table is answered first.
        if not self._answering:
            self._refuse(None, why)
            self._outbox.close(CLOSE_CODES.get(why.code, TRY_AGAIN_LATER))

    async def run(self) -> None:
        # A page cannot see why a handshake failed, so even a refusal is given on an open socket.
        await self._socket.accept()
        try:
            async with self._site.limits.socket(self._socket):
                await self._stay(await self._arrive())
        except Refusal as refusal:
            self.dismiss(refusal)
        except StoreUnavailable:
            self.dismiss(unavailable())
        await self._outbox.flush()

    async def _arrive(self) -> str:
        async with self._site.limits.guessing(self._socket):
            table_id = await self._site.lobby.find(self.key)
        self.player = await identify(self._socket)
        if self.player:
            await self._site.lobby.note_visit(self.player, table_id, self.key)
        return table_id

    async def _stay(self, table_id: str) -> None:
        self._site.node.enter(table_id, self)
        try:
            while (message := await self._socket.receive())["type"] == "websocket.receive":
                if self._dismissal:
                    return
                self._answering = True
                await self._answer(table_id, message)
                self._answering = False
                if self._dismissal:
                    raise self._dismissal
                # Whoever sends faster than they read waits for their own answers.
                if self._outbox.behind:
                    await self._outbox.flush()
        finally:
            if self._question:
                self._question.cancel()
            self._site.node.leave(table_id, self)

    async def _answer(self, table_id: str, message: Message) -> None:
        flooding = self._site.limits.enforced and not self._allowance.spend()
        if flooding:
            await asyncio.sleep(_FLOOD_PAUSE_SECONDS)
        id = None
        try:
            if message.get("text") is None:
                raise Refusal(Code.BINARY_FRAME, "Send commands as text frames.")
            fields = read_object(message["text"].encode())
            id = command_id(fields)
            if flooding:
                raise too_fast()
            command = read_command(fields)
        except Refusal as refusal:
            self._refuse(id, refusal)
            return
        if not isinstance(command, Hint | Review):
            await self._carry_out(table_id, command)
            return
        # A move need not wait for the coach, but a second question waits for the first.
        if self._question:
            await self._question
        self._question = asyncio.create_task(self._carry_out(table_id, command))

    async def _carry_out(self, table_id: str, command: Command) -> None:
        id = command.id
        # We may have to resend it ourselves, to a new owner.
        command.id = id or secrets.token_urlsafe(6)
        try:
            if isinstance(command, Ping):
                self.send(HeartbeatFrame(time.time()).encode())
            elif frame := await self._site.node.submit(
                table_id, Order(self.player, self.key, command)
            ):
                self.send(frame)
        except Refusal as refusal:
            self._refuse(id, refusal)
        else:
            if id is not None:
                self.send(AckFrame(id).encode())

    def _refuse(self, id: str | None, refusal: Refusal) -> None:
        metrics.refusals.labels(refusal.code).inc()
        self.send(ErrorFrame(id, refusal.code, refusal.message).encode())


async def table_socket(socket: WebSocket) -> None:
    await TableSocket(socket).run()


routes = [WebSocketRoute("/ws/{key:path}", table_socket)]
