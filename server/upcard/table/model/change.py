from random import Random

from msgspec.structs import replace

from upcard.protocol.frames import ReactionFrame
from upcard.protocol.history import RoundRecord, ShoeRecord
from upcard.protocol.views import Event, Score
from upcard.table.model.evening import EveningRecord
from upcard.table.model.state import Participant, Seat, Table


class Change:
    """A working copy of a table, with what has happened to it. Drop it, and nothing happened."""

    __slots__ = ("events", "history", "now", "reactions", "results", "rng", "table")

    def __init__(self, table: Table, now: float, rng: Random) -> None:
        self.table = replace(
            table, seats=table.seats.copy(), participants=table.participants.copy()
        )
        self.now = now
        self.rng = rng
        self.events: list[Event] = []
        self.history: list[RoundRecord | ShoeRecord | EveningRecord] = []
        self.reactions: tuple[ReactionFrame, ...] = ()
        # What each player adds to their win counts, for the rounds that this change ends.
        self.results: list[tuple[str, Score]] = []

    def follow_with(self, later: "Change") -> None:
        """Take in a change that was made to this one's table, so that both are committed as one."""
        self.table = later.table
        self.events += later.events
        self.history += later.history
        self.reactions += later.reactions
        self.results += later.results

    def update_seat(self, number: int, **fields: object) -> Seat:
        seat = self.table.seats[number] = replace(self.table.seats[number], **fields)
        return seat

    def update_participant(self, player_id: str, **fields: object) -> Participant:
        known = self.table.participants
        participant = known[player_id] = replace(known[player_id], **fields)
        return participant

    def announce(self, what: str, seat: Seat) -> None:
        name = self.table.participants[seat.player_id].name
        self.events.append(Event.about(name, what, seat.number))
