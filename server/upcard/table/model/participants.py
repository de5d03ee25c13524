"""The players whom a table remembers, each under a name that no other there has."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count

from msgspec.structs import replace

from upcard.protocol.lookalikes import skeleton
from upcard.table.model.state import Participant, Table
from upcard.words import Phrase, Text, say

# In one evening. All of them are remembered, since all are placed.
MOST_PLAYERS = 1000
# Those who have not played, and are not here to.
MOST_ONLOOKERS = 200
FORGOTTEN = say("name-someone")


def named_after(host_name: str) -> Phrase:
    return say("table-of-host", host=host_name)


def bot_name(style: str) -> Phrase:
    return say(f"bot-{style}")


def numbered(name: Text, number: int) -> Text:
    if isinstance(name, Phrase):
        return say("name-numbered", name=name, number=number)
    return f"{name} ({number})"


def enrol(table: Table, player_id: str, name: Text) -> None:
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


def named(table: Table, player_id: str, participant: Participant, name: Text) -> Participant:
    if name == (participant.given_name or participant.name):
        return participant
    taken = {_looks(other.name) for id, other in table.participants.items() if id != player_id}
    shown = _unlike(taken, name, count(2))
    return replace(participant, name=shown, given_name=None if shown == name else name)


def told_apart(known: Mapping[str, Participant], names: Mapping[str, Text]) -> dict[str, Text]:
    """Players' own names as a table that knows these shows them, or would if they came."""
    shown = {
        id: participant.name
        for id, participant in known.items()
        if id not in names or names[id] == (participant.given_name or participant.name)
    }
    taken = set(map(_looks, shown.values()))
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for id, name in names.items():
        if id not in shown:
            shown[id] = _unlike(taken, name, numbers[_looks(name)])
            taken.add(_looks(shown[id]))
    return {id: shown[id] for id in names}


def _unlike(taken: set[str], name: Text, numbers: Iterator[int]) -> Text:
    candidate = name
    while _looks(candidate) in taken:
        candidate = numbered(name, next(numbers))
    return candidate


def _looks(name: Text) -> str:
    return skeleton(str(name))
