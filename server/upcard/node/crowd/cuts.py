"""One player's cut of the public view. It adds nothing that the whole view does not say."""

from collections.abc import Iterable
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from upcard.node.messages import ShoeNews
from upcard.protocol.frames import ShoeFrame
from upcard.protocol.views import (
    Crowd,
    Event,
    OutlookCase,
    PlayerView,
    SeatView,
    Standing,
    TableView,
    Tally,
)

_LEADERS = 3
_NEIGHBOURS = 2
# There are hundreds of each while a room fills.
_ONLY_FOR_THE_HOST = {"knock", "admit", "turn_away", "join_team"}


class Standings:
    """Everyone in order, as of one view. Moves do not change it, so it is kept through them."""

    def __init__(self, view: TableView) -> None:
        everyone = [*map(_standing, view.seats), *view.former]
        racing = sorted((one for one in everyone if one.race), key=_rank)
        self._placed = sorted((one for one in everyone if one.place), key=_place)
        self._contenders = [one for one in racing if one.contending]
        others = [one for one in racing if not one.contending]
        # One's race comes last, and so counts where there is one.
        self._rows = {
            one.player.id: (order, row)
            for order in (self._placed, self._contenders, others)
            for row, one in enumerate(order)
        }
        self._dealt_in = [seat.seat for seat in view.seats if seat.hands]
        self._host = next((one.player for one in everyone if one.player.id == view.host), None)
        self._crowds: dict[str | None, Crowd] = {}
        # Where each player's seat is in the view's list.
        self.seated = {one.player.id: at for at, one in enumerate(view.seats)}
        self.former = {one.player.id: one for one in view.former}

    def around(self, player_id: str | None) -> Crowd:
        if player_id not in self._crowds:
            order, row = self._rows.get(player_id or "") or (self._contenders or self._placed, 0)
            first = max(_LEADERS, row - _NEIGHBOURS)
            near = order[:_LEADERS] + order[first : row + _NEIGHBOURS + 1]
            self._crowds[player_id] = Crowd(near, self._dealt_in, self._host)
        return self._crowds[player_id]


def tally_of(view: TableView) -> Tally:
    ready = awaited = bust = blackjacks = 0
    between_rounds = view.phase == "waiting"
    for seat in view.seats:
        ready += seat.ready
        is_excused = between_rounds and (seat.ready or seat.sitting_out)
        awaited += bool(seat.turn or seat.actions) and not is_excused
        for hand in seat.hands:
            bust += hand.outcome == "bust"
            blackjacks += hand.outcome == "blackjack"
    placed = len(view.former) + sum(seat.place is not None for seat in view.seats)
    return Tally(len(view.seats), placed, ready, awaited, bust, blackjacks)


def cut_view(
    view: TableView,
    player_id: str | None,
    standings: Standings,
    tally: Tally,
) -> TableView:
    at = standings.seated.get(player_id or "")
    former, hosts = standings.former.get(player_id or ""), player_id == view.host
    return replace(
        view,
        seats=[] if at is None else [view.seats[at]],
        former=[former] if former else [],
        knocking=view.knocking if hosts else _only(view.knocking, player_id),
        removed=view.removed if hosts else [],
        crowd=standings.around(player_id),
        tally=tally,
    )


def cut_events(events: Iterable[Event], player_id: str | None, hosts: bool) -> list[Event]:
    """Of events that are the table's, the dealer's or the player's own."""
    return [
        _cut_event(event, player_id) if event.closing or event.action == "cut" else event
        for event in events
        if hosts or event.type not in _ONLY_FOR_THE_HOST
    ]


class CutShoe:
    """A `shoe` frame with one player's pledge, and a hash that binds the server to all the rest."""

    def __init__(self, news: ShoeNews) -> None:
        self._frame = msgspec.json.decode(news.frame, type=ShoeFrame)
        pledges = self._frame.next.pledges
        self._hash = sha256(bytes.fromhex("".join(pledges))).hexdigest()
        self._pledges = dict(zip(news.pledgers, pledges, strict=True))

    def frame_for(self, player_id: str | None) -> bytes:
        own = self._pledges.get(player_id or "")
        next = replace(self._frame.next, pledges=[own] if own else [], pledges_hash=self._hash)
        return replace(self._frame, next=next).encode()


def _cut_event(event: Event, player_id: str | None) -> Event:
    if event.closing:
        return replace(event, closing=[one for one in event.closing if one.player.id == player_id])
    # Cases that differ only for others become one.
    endings: dict[tuple[PlayerView, ...], tuple[str, ...]] = {}
    for case in event.cases or ():
        mine = tuple(_only(case.players, player_id))
        endings[mine] = endings.get(mine, ()) + case.dealer
    return replace(event, cases=[OutlookCase(dealer, [*mine]) for mine, dealer in endings.items()])


def _only(players: list[PlayerView], player_id: str | None) -> list[PlayerView]:
    return [player for player in players if player.id == player_id]


def _standing(seat: SeatView) -> Standing:
    return Standing(*(getattr(seat, field) for field in Standing.__struct_fields__))


def _rank(one: Standing) -> int:
    return one.race.rank if one.race else 0


def _place(one: Standing) -> int:
    return one.place or 0
