"""The players whom a table remembers, each under a name that no other there has."""

from itertools import count

from msgspec.structs import replace

from upcard.protocol.lookalikes import skeleton
from upcard.table.state import Member, Table

MOST_MEMBERS = 200
FORGOTTEN = "Someone"


def enrol(table: Table, player_id: str, name: str) -> None:
    if table.seat_of(player_id):
        return
    if player_id not in table.members:
        table.members[player_id] = named(table, player_id, Member(""), name)
    put_last(table, player_id)
    if len(table.members) > MOST_MEMBERS:
        gone = (one for one in table.members if not table.seat_of(one) and one not in table.queue)
        del table.members[next(gone)]


def put_last(table: Table, player_id: str) -> None:
    table.members[player_id] = table.members.pop(player_id)


def named(table: Table, player_id: str, member: Member, name: str) -> Member:
    if name == (member.given_name or member.name):
        return member
    taken = {skeleton(other.name) for id, other in table.members.items() if id != player_id}
    if skeleton(name) not in taken:
        return replace(member, name=name, given_name=None)
    numbered = (f"{name} ({number})" for number in count(2))
    free = next(candidate for candidate in numbered if skeleton(candidate) not in taken)
    return replace(member, name=free, given_name=name)
