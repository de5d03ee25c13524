"""When the sockets of a large table are told what."""

import asyncio
from collections import defaultdict

import msgspec
from msgspec import Struct

from upcard.node.crowd.cuts import CutShoe, Standings, cut_events, cut_view, tally_of
from upcard.node.guest import Guest
from upcard.node.messages import LazyFrame, ShoeNews
from upcard.protocol.changes import changes_frame
from upcard.protocol.frames import StateFrame
from upcard.protocol.views import Event, TableView, Tally

TICK_SECONDS = 0.35
# A whole view is hundreds of times the size of a cut's changes. So it is sent only every few
# ticks, and the more sockets take it, the less often.
_LEAST_TICKS_A_WHOLE_VIEW = 3
_WHOLE_VIEWS_A_TICK = 20
_URGENT_EVENTS = {"last_call", "timeout", "close"}

_encode = msgspec.json.Encoder().encode


class _Told(Struct):
    """What one socket has been sent."""

    # How many of the feed's events.
    events: int
    view: TableView | None = None
    shoe: ShoeNews | None = None


class _Latest:
    """The newest state, and what is worked out from it once for all sockets."""

    def __init__(self, frame: StateFrame, standings: Standings | None, tally: Tally | None) -> None:
        self.seq, self.view = frame.seq, frame.table
        self.standings = standings or Standings(self.view)
        self.tally = tally or tally_of(self.view)
        # The last whole state that was encoded, with how many events it left out.
        self.encoded: tuple[int, bytes] | None = None


class CrowdFeed:
    """Each socket hears at once of its own commands and of what changes everyone's question.

    All else waits for a tick. A brief socket gets its cut of the view, and any other the whole.
    """

    _latest: _Latest

    def __init__(self, shoe: ShoeNews | None) -> None:
        self._told: dict[Guest, _Told] = {}
        self._shoe = shoe
        self._cut_shoe: CutShoe | None = None
        self._has_state = False
        # Since every socket was last up to date, and their places in that list by seat.
        self._events: list[Event] = []
        self._by_seat: defaultdict[int | None, list[int]] = defaultdict(list)
        self._ticks = 0
        self._timer: asyncio.TimerHandle | None = None

    def add(self, guest: Guest) -> None:
        self._told[guest] = _Told(len(self._events))
        guest.catch_up = self._tell

    def greet(self, guest: Guest) -> None:
        """A socket's first frame is its state."""
        self._tell_state(guest, self._told[guest])
        self._tell_shoe(guest, self._told[guest])

    def remove(self, guest: Guest) -> bool:
        """Says whether it was here."""
        guest.catch_up = None
        return self._told.pop(guest, None) is not None

    def close(self) -> None:
        for guest in list(self._told):
            self.remove(guest)

    def take_shoe(self, shoe: ShoeNews) -> None:
        self._shoe, self._cut_shoe = shoe, None
        self._tick_soon()

    def take_state(self, state: LazyFrame, is_play: bool) -> None:
        """`is_play` if only cards and chips have moved."""
        frame = state if isinstance(state, StateFrame) else _decode_state(state)
        is_urgent = not self._has_state or _is_urgent(self._latest.view, frame)
        standings = self._latest.standings if is_play and not is_urgent else None
        tally = self._latest.tally if is_play and not is_urgent else None
        self._latest, self._has_state = _Latest(frame, standings, tally), True
        for event in frame.events:
            self._by_seat[event.seat].append(len(self._events))
            self._events.append(event)
        if is_urgent:
            self._tell_everyone()
        else:
            self._tick_soon()

    def _tick_soon(self) -> None:
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(TICK_SECONDS, self._tick)

    def _tick(self) -> None:
        self._timer, self._ticks = None, self._ticks + 1
        if not self._told:
            return
        self._latest.tally = tally_of(self._latest.view)
        whole_views = sum(not guest.is_brief for guest in self._told)
        if self._ticks >= max(_LEAST_TICKS_A_WHOLE_VIEW, whole_views / _WHOLE_VIEWS_A_TICK):
            self._tell_everyone()
            return
        for guest in self._told:
            if guest.is_brief:
                self._tell(guest)
        self._tick_soon()

    def _tell_everyone(self) -> None:
        for guest, told in self._told.items():
            self._tell(guest)
            told.events = 0
        self._events, self._ticks, self._latest.encoded = [], 0, None
        self._by_seat.clear()

    def _tell(self, guest: Guest) -> None:
        told = self._told[guest]
        if self._shoe and not (self._shoe.is_passing and guest.is_brief):
            self._tell_shoe(guest, told)
        self._tell_state(guest, told)

    def _tell_shoe(self, guest: Guest, told: _Told) -> None:
        if self._shoe is None or told.shoe is self._shoe:
            return
        told.shoe, frame = self._shoe, self._shoe.frame
        if guest.is_brief:
            self._cut_shoe = self._cut_shoe or CutShoe(self._shoe)
            frame = self._cut_shoe.frame_for(guest.player.id if guest.player else None)
        guest.wire.send(frame, "shoe")

    def _tell_state(self, guest: Guest, told: _Told) -> None:
        latest = self._latest
        if guest.is_brief:
            self._tell_cut(guest, told)
        elif told.view is not latest.view:
            told.view = latest.view
            if not latest.encoded or latest.encoded[0] != told.events:
                whole = StateFrame(latest.seq, self._events[told.events :], latest.view)
                latest.encoded = told.events, whole.encode()
            guest.wire.send(latest.encoded[1], "state")
        told.events = len(self._events)

    def _tell_cut(self, guest: Guest, told: _Told) -> None:
        latest, id = self._latest, guest.player.id if guest.player else None
        was, view = (
            told.view,
            cut_view(latest.view, id, latest.standings, latest.tally),
        )
        told.view = view
        numbers = [seat.seat for seat in view.seats]
        numbers_before = [seat.seat for seat in was.seats] if was else []
        events = self._unheard(told, {None, *numbers, *numbers_before})
        events = events and cut_events(events, id, hosts=id == view.host)
        if was and numbers == numbers_before:
            changes = changes_frame(latest.seq, events, was, view)
            if not (events or changes.table or changes.seats):
                return
            if guest.wire.send_now(changes.encode()):
                return
        guest.wire.send(StateFrame(latest.seq, events, view).encode(), "state")

    def _unheard(self, told: _Told, seats: set[int | None]) -> list[Event]:
        places = [at for seat in seats for at in self._by_seat.get(seat, ()) if at >= told.events]
        return [self._events[at] for at in sorted(places)] if places else []


def _decode_state(state: LazyFrame) -> StateFrame:
    """From another node."""
    return msgspec.json.decode(_encode(state), type=StateFrame)


def _is_urgent(before: TableView, frame: StateFrame) -> bool:
    view = frame.table
    return (
        (view.phase, view.round, view.paused, view.evening)
        != (before.phase, before.round, before.paused, before.evening)
    ) or any(event.type in _URGENT_EVENTS for event in frame.events)
