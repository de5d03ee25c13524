"""One WebSocket at a table."""

import time
from collections.abc import Callable
from functools import partial

from starlette.websockets import WebSocket

from upcard.node.messages import Access, Order, Verdict
from upcard.protocol.commands import Command
from upcard.protocol.frames import YouFrame
from upcard.protocol.refusals import Refusal, unavailable
from upcard.protocol.views import PlayerView
from upcard.store.records import StoreUnavailable
from upcard.web.identity import token_of
from upcard.web.inbox import Inbox
from upcard.web.outbox import Outbox
from upcard.web.site import Site
from upcard.web.wire import wire_of


class TableSocket:
    def __init__(self, socket: WebSocket, site: Site, key: str) -> None:
        self.player: PlayerView | None = None
        self.key = key
        self._socket = socket
        self._site = site
        self._base = self._site.addresses.base(socket)
        self._table_id = ""
        self._outbox = Outbox(socket)
        self._inbox = Inbox(self._outbox, self._site.limits.enforced)
        self.send = self._outbox.put
        self._introduced: object = None

    def introduce(self, access: Access) -> None:
        may_sit = self.key == access.key
        host = may_sit and self.player is not None and self.player.id == access.host_id
        if (part := (self.player, self.key, host)) != self._introduced:
            self._introduced = part
            links = self._base.links(access.key if may_sit else None, access.watch_key)
            you = YouFrame(
                self.player, may_sit, host, links, time.time(), self._site.client.version
            )
            self.send(you.encode(), "you")

    def dismiss(self, why: Refusal) -> None:
        self._inbox.dismiss(why)

    async def run(self) -> None:
        # A page cannot see why a handshake failed, so even a refusal is given on an open socket.
        await self._socket.accept()
        try:
            async with self._site.limits.socket(self._socket):
                await self._arrive()
                await self._stay()
        except Refusal as refusal:
            self.dismiss(refusal)
        except StoreUnavailable:
            self.dismiss(unavailable())
        await self._outbox.flush()

    async def _arrive(self) -> None:
        async with self._site.limits.guessing(self._socket):
            self._table_id = await self._site.lobby.find(self.key)
        self.player = await self._site.players.find(token_of(self._socket))
        if self.player:
            await self._site.lobby.note_visit(self.player, self._table_id, self.key)

    async def _stay(self) -> None:
        if wire := wire_of(self._socket.scope):
            wire.take_now = partial(self._inbox.take_now, self._submit)
            wire.forget_handshake()
        try:
            self._site.node.enter(self._table_id, self)
            while (message := await self._socket.receive())["type"] == "websocket.receive":
                text = message.get("text")
                await self._inbox.take_in_turn(
                    self._submit, None if text is None else text.encode()
                )
        finally:
            if wire:
                wire.take_now = None
            self._site.node.leave(self._table_id, self)

    def _submit(self, command: Command, done: Callable[[Verdict], None]) -> None:
        self._site.node.submit(self._table_id, Order(self.player, self.key, command), done)
