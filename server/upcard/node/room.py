"""The sockets that one node has at one table."""

import time
from functools import lru_cache

from upcard.node.audience import Audience
from upcard.node.guest import Guest
from upcard.node.messages import Access, Attendance, PlayerChanged, Stamp, TableUpdate
from upcard.node.time.other_clocks import OtherClock
from upcard.node.time.stall_detector import STEP_SECONDS
from upcard.protocol.frames import ChatFrame, ChatLine, HeartbeatFrame, NoticeFrame
from upcard.protocol.refusals import (
    Refusal,
    banned,
    forgotten,
    link_replaced,
    removed,
    table_closed,
)
from upcard.protocol.views import Personal, PlayerView

_NOTHING = Personal()


class Room:
    def __init__(self, notice: str = "") -> None:
        self._notice = notice
        # None while the room cannot be sure that what it holds is current.
        self.last_update: Stamp | None = None
        # In order of arrival, each with whether it has been greeted.
        self.guests: dict[Guest, bool] = {}
        # Of the node that runs the table, unless that is us.
        self.clock: OtherClock | None = None
        self._access: Access | None = None
        self._personal: dict[str, Personal] = {}
        self._frames: dict[str, bytes] = {}
        self._chat: tuple[ChatLine, ...] = ()
        self._greeted = Audience()

    def admit(self, guest: Guest) -> None:
        self.guests[guest] = False
        if self.last_update:
            self._greet(guest)

    def remove(self, guest: Guest) -> None:
        if self.guests.pop(guest, False):
            self._greeted.remove(guest)
        # An actor tells an empty room nothing.
        if not self.guests:
            self.last_update = None

    def dismiss(self, guest: Guest, why: Refusal) -> None:
        self.remove(guest)
        guest.dismiss(why)

    def change_player(self, change: PlayerChanged) -> bool:
        """Rename or dismiss the player's sockets, and say whether there were any."""
        theirs = [g for g in self.guests if g.player and g.player.id == change.player_id]
        for guest in theirs:
            if change.what == "renamed":
                guest.player = PlayerView(change.player_id, change.name)
                if self.guests[guest]:
                    self._introduce(guest)
            elif change.what == "signed_out":
                self.remove(guest)
                guest.reconnect()
            else:
                self.dismiss(guest, banned() if change.what == "banned" else forgotten())
        return bool(theirs)

    def now(self) -> float:
        """By the clock that the table's deadlines go by."""
        return self.clock.now() if self.clock else time.time()

    def tell_time(self) -> None:
        self._greeted.broadcast(HeartbeatFrame(self.now()).encode(), "heartbeat")

    def show_notice(self, text: str) -> None:
        self._notice = text
        self._greeted.broadcast(NoticeFrame(text).encode(), "notice")

    def attendance(self) -> Attendance:
        players = [guest.player for guest in self.guests if guest.player]
        names = {player.id: player.name for player in players}
        return Attendance(names, len(self.guests) - len(players))

    def receive(self, update: TableUpdate, clock: OtherClock | None = None) -> None:
        """Pass an update on, unless it is old. After a gap, wait for a whole one.

        `clock` is that of the node which sent it, if that is not this one.
        """
        if update.whole:
            self._go_by(clock)
        epoch, number = update.stamp
        if self.last_update and update.stamp <= self.last_update:
            return
        if not update.whole and self.last_update != (epoch, number - 1):
            self.last_update = None
            return
        self.last_update = update.stamp
        if update.whole:
            self._personal = {}
        if update.personal:
            self._take_personal(update.personal, tell=not update.access)

        # Drop those who are shut out first, so that they do not get this update. But when the
        # table closes, everyone sees its last round before they go.
        if update.access and not update.access.closed:
            self._check_everyone(update.access)
        self._pass_on(update)
        if update.access and update.access.closed:
            self._check_everyone(update.access)
        if update.whole:
            for guest in [guest for guest, greeted in self.guests.items() if not greeted]:
                self._greet(guest)

    def _take_personal(self, personal: dict[str, Personal], tell: bool) -> None:
        known = self._personal | personal
        self._personal = {id: one for id, one in known.items() if one != _NOTHING}
        for guest in self._greeted.guests if tell else ():
            if guest.player and guest.player.id in personal:
                self._introduce(guest)

    def _introduce(self, guest: Guest) -> None:
        assert self._access is not None
        personal = self._personal.get(guest.player.id, _NOTHING) if guest.player else _NOTHING
        guest.introduce(self._access, personal)

    def _go_by(self, clock: OtherClock | None) -> None:
        before, self.clock = self.now(), clock
        if abs(self.now() - before) >= STEP_SECONDS:
            self.tell_time()

    def _pass_on(self, update: TableUpdate) -> None:
        self._greeted.show_play(update)
        if update.rules:
            self._update("rules", _shared(update.rules))
        if update.presence:
            self._update("presence", update.presence)
        for reaction in update.reactions:
            self._greeted.broadcast(reaction, "reaction")
        if update.chat is not None and update.chat != self._chat:
            self._pass_on_chat(update.chat)

    def _pass_on_chat(self, chat: tuple[ChatLine, ...]) -> None:
        """Each new line, unless some older ones have changed or been taken out."""
        known, self._chat = self._chat, chat
        new = [line for line in chat if not known or line.id > known[-1].id]
        if new and (*known, *new)[-len(chat) :] == chat:
            for line in new:
                self._greeted.broadcast(ChatFrame((line,), replace=False).encode())
        else:
            self._greeted.broadcast(ChatFrame(chat, replace=True).encode())

    def _update(self, kind: str, frame: bytes) -> None:
        if frame != self._frames.get(kind):
            self._frames[kind] = frame
            self._greeted.broadcast(frame, kind)

    def _greet(self, guest: Guest) -> None:
        assert self._access is not None
        if refusal := _let_in(guest, self._access):
            self.dismiss(guest, refusal)
            return
        self.guests[guest] = True
        self._greeted.add(guest)
        self._introduce(guest)
        for kind in ("rules", "presence"):
            if kind in self._frames:
                guest.wire.send(self._frames[kind], kind)
        guest.wire.send(ChatFrame(self._chat, replace=True).encode())
        if self._notice:
            guest.wire.send(NoticeFrame(self._notice).encode(), "notice")

    def _check_everyone(self, access: Access) -> None:
        self._access = access
        for guest in list(self._greeted.guests):
            if refusal := _let_in(guest, access):
                self.dismiss(guest, refusal)
            else:
                self._introduce(guest)


def _let_in(guest: Guest, access: Access) -> Refusal | None:
    """Bring the guest's key up to date, or say why they must go."""
    if access.closed:
        return table_closed(access.closed_by_operator)
    if guest.player and guest.player.id in access.removed:
        return removed()
    key = access.keyring.follow(guest.key, guest.player.id if guest.player else None)
    if key is None:
        return link_replaced()
    guest.key = key
    return None


@lru_cache(maxsize=64)
def _shared(rules: bytes) -> bytes:
    """One copy of equal frames, since the rules run to kilobytes and most tables have the same."""
    return rules
