"""Taking a player's name and words out of a table."""

from random import Random

from upcard.games.presets import PRESETS
from upcard.table import hosting
from upcard.table.change import Change
from upcard.table.housekeeping import follow_up
from upcard.table.members import FORGOTTEN
from upcard.table.state import Member, Table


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
