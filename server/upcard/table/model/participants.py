"""The players whom a table remembers, each under a name that no other there has."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count

from msgspec.structs import replace

from upcard.protocol.lookalikes import skeleton
from upcard.table.model.state import Participant, Table

MOST_PARTICIPANTS = 200
FORGOTTEN = "Someone"


def named_after(host_name: str) -> str:
    return f"{host_name}'s table"


def enrol(table: Table, player_id: str, name: str) -> None:
    if table.seat_of(player_id):
        return
    if player_id not in table.participants:
        table.participants[player_id] = named(table, player_id, Participant(""), name)
    put_last(table, player_id)
    if len(table.participants) > MOST_PARTICIPANTS:
        here = {player_id, *table.queue, *(seat.player_id for seat in table.seats.values())}
        here.update(table.door.knocking if table.door else ())
        gone = [id for id in table.participants if id not in here]
        # Whoever has played is to be placed at the end of the evening, so the others go first.
        del table.participants[min(gone, key=lambda id: table.participants[id].has_played)]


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
