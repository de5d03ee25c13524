"""One WebSocket at a table."""

from collections.abc import Callable
from functools import lru_cache

from starlette.websockets import WebSocket
from websockets import CloseCode

from upcard.node.messages import Access, Order, Verdict
from upcard.protocol.commands import Command
from upcard.protocol.frames import YouFrame
from upcard.protocol.refusals import Refusal, unavailable
from upcard.protocol.views import PlayerView
from upcard.store.records import StoreUnavailable
from upcard.web.identity import identify
from upcard.web.links.addresses import Base
from upcard.web.shares import Share, address_of
from upcard.web.site import Site
from upcard.web.socket.asgi_line import AsgiLine
from upcard.web.socket.handover import take_over
from upcard.web.socket.inbox import Inbox
from upcard.web.socket.line import Line


@lru_cache(maxsize=16)
def _shared(base: Base) -> Base:
    """Nearly all sockets come by the same address, and need not each keep a copy."""
    return base


async def serve_socket(socket: WebSocket, site: Site, key: str) -> None:
    # A page cannot see why a handshake failed, so even a refusal is given on an open socket.
    await socket.accept()
    share = site.shares.of(address_of(socket))
    line = take_over(socket.scope, share) or AsgiLine(socket)
    await TableSocket(socket, line, site, key, share).begin(socket)


class TableSocket:
    """It keeps nothing of the handshake, which would be most of its size."""

    __slots__ = (
        "_address",
        "_base",
        "_inbox",
        "_introduced",
        "_site",
        "_table_id",
        "key",
        "line",
        "player",
        "takes_changes",
    )

    def __init__(
        self, socket: WebSocket, line: Line, site: Site, key: str, share: Share | None
    ) -> None:
        self.player: PlayerView | None = None
        self.key = key
        self.line = line
        self.takes_changes = socket.query_params.get("frames") == "changes"
        self._site = site
        self._base = _shared(site.addresses.base(socket))
        self._inbox = Inbox(line, self._submit, self._now, share)
        # Each is set once there is something to undo.
        self._address = self._table_id = ""
        self._introduced: object = None

    def introduce(self, access: Access) -> None:
        keys = access.keyring.current
        may_sit = self.key == keys.key
        host = may_sit and self.player is not None and self.player.id == access.host_id
        if (part := (self.player, self.key, host)) != self._introduced:
            self._introduced = part
            links = self._base.links(keys.key if may_sit else None, keys.watch_key)
            you = YouFrame(
                self.player, may_sit, host, links, self._now(), self._site.client.version
            )
            self.line.send(you.encode(), "you")

    def dismiss(self, why: Refusal) -> None:
        self._inbox.dismiss(why)

    async def begin(self, socket: WebSocket) -> None:
        try:
            async with self._site.shares.serving(socket):
                await self._arrive(socket)
        except Refusal as refusal:
            self.dismiss(refusal)
        except StoreUnavailable:
            self.dismiss(unavailable())
        except BaseException:
            self.line.close(CloseCode.INTERNAL_ERROR)
            raise
        finally:
            await self.line.listen(self._inbox.take, self._leave)

    async def _arrive(self, socket: WebSocket) -> None:
        site = self._site
        self._address = await site.limits.admit(socket)
        async with site.limits.guessing(socket):
            self.player = await identify(socket)
            table_id, self.key = await site.lobby.find(self.key, self.player)
        if self.player:
            await site.lobby.note_visit(self.player, table_id, self.key)
        self._table_id = table_id
        site.node.enter(table_id, self)

    def _leave(self) -> None:
        if self._table_id:
            self._site.node.leave(self._table_id, self)
        if self._address:
            self._site.limits.release(self._address)
        # It refers back to us, and a cycle would wait for the garbage collector.
        del self._inbox

    def _now(self) -> float:
        return self._site.node.now_at(self._table_id)

    def _submit(self, command: Command, done: Callable[[Verdict], None]) -> None:
        self._site.node.submit(self._table_id, Order(self.player, self.key, command), done)
