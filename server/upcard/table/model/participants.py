"""The players whom a table remembers, each under a name that no other there has."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count

from msgspec.structs import replace

from upcard.protocol.lookalikes import skeleton
from upcard.table.model.state import Participant, Table

# In one evening. All of them are remembered, since all are placed.
MOST_PLAYERS = 1000
# Those who have not played, and are not here to.
MOST_ONLOOKERS = 200
FORGOTTEN = "Someone"


def named_after(host_name: str) -> str:
    return f"{host_name}'s table"


def enrol(table: Table, player_id: str, name: str) -> None:
    if table.seat_of(player_id):
        return
    if player_id in table.participants:
        put_last(table, player_id)
        return
    table.participants[player_id] = named(table, player_id, Participant(""), name)
    if len(table.participants) > MOST_ONLOOKERS:
        kept = players(table).union(table.door.knocking if table.door else ())
        for id in [id for id in table.participants if id not in kept][:-MOST_ONLOOKERS]:
            del table.participants[id]


def players(table: Table) -> set[str]:
    """Who has played this evening, or has a seat or a place in the queue."""
    played = (id for id, one in table.participants.items() if one.has_played)
    return {*played, *table.queue, *(seat.player_id for seat in table.seats.values())}


def is_too_late(table: Table, player_id: str | None) -> bool:
    """Whether the evening has all the people that it can place, and this is not one of them."""
    if len(table.participants) < MOST_PLAYERS:
        return False
    everyone = players(table)
    return player_id not in everyone and len(everyone) - table.bots_seated >= MOST_PLAYERS


def put_last(table: Table, player_id: str) -> None:
    table.participants[player_id] = table.participants.pop(player_id)


def named(table: Table, player_id: str, participant: Participant, name: str) -> Participant:
    if name == (participant.given_name or participant.name):
        return participant
    taken = {skeleton(other.name) for id, other in table.participants.items() if id != player_id}
    shown = _unlike(taken, name, count(2))
    return replace(participant, name=shown, given_name=None if shown == name else name)


def told_apart(known: Mapping[str, Participant], names: Mapping[str, str]) -> dict[str, str]:
    """Players' own names as a table that knows these shows them, or would if they came."""
    shown = {
        id: participant.name
        for id, participant in known.items()
        if id not in names or names[id] == (participant.given_name or participant.name)
    }
    taken = set(map(skeleton, shown.values()))
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for id, name in names.items():
        if id not in shown:
            shown[id] = _unlike(taken, name, numbers[skeleton(name)])
            taken.add(skeleton(shown[id]))
    return {id: shown[id] for id in names}


def _unlike(taken: set[str], name: str, numbers: Iterator[int]) -> str:
    candidate = name
    while skeleton(candidate) in taken:
        candidate = f"{name} ({next(numbers)})"
    return candidate
