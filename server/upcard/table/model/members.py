"""The players whom a table remembers, each under a name that no other there has."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count

from msgspec.structs import replace

from upcard.protocol.lookalikes import skeleton
from upcard.table.model.state import Member, Table

MOST_MEMBERS = 200
FORGOTTEN = "Someone"


def named_after(host_name: str) -> str:
    return f"{host_name}'s table"


def enrol(table: Table, player_id: str, name: str) -> None:
    if table.seat_of(player_id):
        return
    if player_id not in table.members:
        table.members[player_id] = named(table, player_id, Member(""), name)
    put_last(table, player_id)
    if len(table.members) > MOST_MEMBERS:
        here = {player_id, *table.queue, *(seat.player_id for seat in table.seats.values())}
        here.update(table.door.knocking if table.door else ())
        gone = [id for id in table.members if id not in here]
        # Whoever has played is to be placed at the end of the evening, so the others go first.
        del table.members[min(gone, key=lambda id: table.members[id].has_played)]


def put_last(table: Table, player_id: str) -> None:
    table.members[player_id] = table.members.pop(player_id)


def named(table: Table, player_id: str, member: Member, name: str) -> Member:
    if name == (member.given_name or member.name):
        return member
    taken = {skeleton(other.name) for id, other in table.members.items() if id != player_id}
    shown = _unlike(taken, name, count(2))
    return replace(member, name=shown, given_name=None if shown == name else name)


def told_apart(members: Mapping[str, Member], names: Mapping[str, str]) -> dict[str, str]:
    """Players' own names as a table of these members shows them, or would if they came."""
    shown = {
        id: member.name
        for id, member in members.items()
        if id not in names or names[id] == (member.given_name or member.name)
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
