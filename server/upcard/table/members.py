"""The players whom a table remembers, each under a name that no other there has."""

from hashlib import blake2b
from itertools import count

from msgspec.structs import replace

from upcard.protocol.lookalikes import skeleton
from upcard.table.state import Member, Table

RECEIPTS = 16
_DIGEST_BYTES = 6
_RECEIPTS_LENGTH = RECEIPTS * (1 + 2 * _DIGEST_BYTES)
MOST_MEMBERS = 200
FORGOTTEN = "Someone"


def enrol(table: Table, player_id: str, name: str, command_id: str | None = None) -> None:
    member = table.members.get(player_id) or named(table, player_id, Member(""), name)
    if command_id is not None:
        receipts = member.receipts + receipt_for(command_id)
        member = replace(member, receipts=receipts[-_RECEIPTS_LENGTH:])
    table.members[player_id] = member
    if not table.seat_of(player_id):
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


def receipt_for(command_id: str) -> str:
    """Of one length, so that all of a player's fit in one string."""
    return " " + blake2b(command_id.encode(), digest_size=_DIGEST_BYTES).hexdigest()


def has_receipt(table: Table, player_id: str, command_id: str | None) -> bool:
    member = table.members.get(player_id)
    return bool(member and command_id and receipt_for(command_id) in member.receipts)
