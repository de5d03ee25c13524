"""The greeted sockets of a room, and which way the states and shoes reach each."""

import msgspec

from upcard.node.crowd.feed import CrowdFeed
from upcard.node.guest import Guest
from upcard.node.messages import NO_FRAME, LazyFrame, ShoeNews, TableUpdate
from upcard.protocol.views import Event

_encode = msgspec.json.Encoder().encode
# At a large table, this many sockets that take every change still get each. They are its TVs.
_MOST_SCREENS = 8


class _Greeting(msgspec.Struct, tag="state"):
    seq: int
    events: list[Event]
    table: msgspec.Raw


class Audience:
    def __init__(self) -> None:
        self.guests: list[Guest] = []
        self._seq = -1
        self._state: LazyFrame = NO_FRAME
        self._shoe: ShoeNews | None = None
        # While the table is large, its states and shoes reach most guests through this.
        self._feed: CrowdFeed | None = None
        # The others, who get each as it comes.
        self._direct = self.guests

    def add(self, guest: Guest) -> None:
        """Sends it the state and the shoe."""
        assert self._shoe is not None
        # Those who may be playing get each frame first, ahead of any crowd.
        self.guests.insert(0 if guest.player else len(self.guests), guest)
        if self._feed and self._assign(guest, self._feed):
            self._feed.greet(guest)
        else:
            guest.wire.send(_without_events(self._state), "state")
            guest.wire.send(self._shoe.frame, "shoe")

    def remove(self, guest: Guest) -> None:
        self.guests.remove(guest)
        if self._feed and not self._feed.remove(guest):
            self._direct.remove(guest)

    def broadcast(self, frame: bytes, kind: str | None = None) -> None:
        for guest in self.guests:
            guest.wire.send(frame, kind)

    def show_play(self, update: TableUpdate) -> None:
        if update.state and update.is_large != (self._feed is not None):
            self._change_size()
        # The shoe goes first, so that a client which acts on a state knows what to contribute to.
        if update.shoe and update.shoe != self._shoe:
            self._show_shoe(update.shoe)
        if update.state and (update.seq != self._seq or self._differs(update.state)):
            self._seq, self._state = update.seq, update.state
            self._show_state(update.changes)
        if update.proof:
            self._show_proof(*update.proof)

    def _change_size(self) -> None:
        if self._feed:
            self._feed.close()
            self._feed, self._direct = None, self.guests
            if self._shoe:
                self._show_shoe(self._shoe)
            return
        self._feed, self._direct = CrowdFeed(self._shoe), []
        for guest in reversed(self.guests):
            self._assign(guest, self._feed)

    def _assign(self, guest: Guest, feed: CrowdFeed) -> bool:
        """To the feed, unless it is one of the few screens. Says whether it was."""
        if guest.takes_changes and not guest.is_brief and len(self._direct) < _MOST_SCREENS:
            self._direct.append(guest)
            return False
        feed.add(guest)
        return True

    def _show_shoe(self, shoe: ShoeNews) -> None:
        self._shoe = shoe
        if self._feed:
            self._feed.take_shoe(shoe)
        for guest in self._direct:
            if not (shoe.is_passing and guest.is_brief):
                guest.wire.send(shoe.frame, "shoe")

    def _show_state(self, changes: bytes | None) -> None:
        """A reader who is behind gets whole states, because those can be skipped."""
        state = b""
        for guest in self._direct:
            if changes and guest.takes_changes and guest.wire.send_now(changes):
                continue
            state = state or _encode(self._state)
            guest.wire.send(state, "state")
        if self._feed:
            self._feed.take_state(self._state, is_play=changes is not None)

    def _show_proof(self, frame: bytes, players: list[str]) -> None:
        wanted = set(players)
        for guest in self.guests:
            if guest.player and guest.player.id in wanted:
                guest.wire.send(frame, "proof")

    def _differs(self, state: LazyFrame) -> bool:
        """The same seq means the same view, unless a Redis replica that lagged has taken over."""
        return _without_events(state) != _without_events(self._state)


def _without_events(state: LazyFrame) -> bytes:
    frame = msgspec.json.decode(_encode(state), type=_Greeting)
    return _encode(_Greeting(frame.seq, [], frame.table))
