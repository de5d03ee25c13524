"""Taking a player's name and words out of a table."""

from random import Random

from upcard.games.presets import PRESETS
from upcard.table.commands import hosting
from upcard.table.model.change import Change
from upcard.table.model.members import FORGOTTEN
from upcard.table.model.state import Member, Table
from upcard.table.play.housekeeping import follow_up


def forget(table: Table, player_id: str, now: float, rng: Random) -> Change:
    change = Change(table, now, rng)
    table = change.table
    if player_id == table.named_after:
        table.name, table.named_after = PRESETS[table.preset].title, None
    table.chat = tuple(line for line in table.chat if line.player.id != player_id)
    table.members[player_id] = Member(FORGOTTEN)
    hosting.bar(change, player_id)
    # A hand in play keeps its nameless seat until the round ends.
    if not table.seat_of(player_id):
        del table.members[player_id]
    follow_up(change)
    return change
