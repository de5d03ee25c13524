"""One WebSocket at a table."""

import time

from starlette.routing import WebSocketRoute
from starlette.types import Message
from starlette.websockets import WebSocket

from upcard.node.messages import Access, Order
from upcard.protocol.commands import Ping, command_id, read_command
from upcard.protocol.decoding import read_object
from upcard.protocol.frames import AckFrame, ErrorFrame, HeartbeatFrame, YouFrame
from upcard.protocol.refusals import CLOSE_CODES, Code, Refusal, unavailable
from upcard.protocol.views import PlayerView
from upcard.store.records import StoreUnavailable
from upcard.web.identity import identify
from upcard.web.outbox import Outbox
from upcard.web.rates import Allowance
from upcard.web.site import site_of

# Close code: try again later.
_NOT_FINAL = 1013


class TableSocket:
    def __init__(self, socket: WebSocket) -> None:
        self.player: PlayerView | None = None
        self._socket = socket
        self._site = site_of(socket)
        self._key: str = socket.path_params["key"]
        self._outbox = Outbox(socket)
        self._allowance = Allowance(burst=60, per_second=20)
        self._introduced: object = None

    def send(self, frame: str, kind: str | None = None) -> None:
        self._outbox.put(frame, kind)

    def introduce(self, access: Access) -> None:
        may_sit = self._key == access.key
        host = may_sit and self.player is not None and self.player.id == access.host_id
        part = self.player, may_sit, host
        if part != self._introduced:
            self._introduced = part
            base = self._site.addresses.base(self._socket)
            links = base.links(access.key if may_sit else None, access.watch_key)
            you = YouFrame(*part, links, time.time(), self._site.client.version)
            self.send(you.encode(), "you")

    def dismiss(self, why: Refusal) -> None:
        self.send(ErrorFrame(None, why.code, why.message).encode())
        self._outbox.close(CLOSE_CODES.get(why.code, _NOT_FINAL))

    async def run(self) -> None:
        # A page cannot see why a handshake failed, so even a refusal is given on an open socket.
        await self._socket.accept()
        try:
            self.player = await identify(self._socket)
            table_id = await self._site.lobby.find(self._key)
        except Refusal as refusal:
            self.dismiss(refusal)
        except StoreUnavailable:
            self.dismiss(unavailable())
        else:
            await self._stay(table_id)
        await self._outbox.flush()

    async def _stay(self, table_id: str) -> None:
        self._site.node.enter(table_id, self)
        try:
            while (message := await self._socket.receive())["type"] == "websocket.receive":
                if not self._outbox.closed:
                    await self._answer(table_id, message)
                # Whoever sends faster than they read waits for their own answers.
                if self._outbox.behind:
                    await self._outbox.flush()
        finally:
            self._site.node.leave(table_id, self)

    async def _answer(self, table_id: str, message: Message) -> None:
        id = None
        try:
            if message.get("text") is None:
                raise Refusal(Code.BINARY_FRAME, "Send commands as text frames.")
            fields = read_object(message["text"].encode())
            id = command_id(fields)
            command = read_command(fields)
            if isinstance(command, Ping):
                self.send(HeartbeatFrame(time.time()).encode(), "heartbeat")
            elif self._site.rate_limits and not self._allowance.spend():
                raise Refusal(Code.TOO_FAST, "Too many commands. Wait a moment.")
            else:
                await self._site.node.submit(table_id, Order(self.player, self._key, command))
        except Refusal as refusal:
            self.send(ErrorFrame(id, refusal.code, refusal.message).encode())
        else:
            if id is not None:
                self.send(AckFrame(id).encode())


async def table_socket(socket: WebSocket) -> None:
    await TableSocket(socket).run()


routes = [WebSocketRoute("/ws/{key:path}", table_socket)]
