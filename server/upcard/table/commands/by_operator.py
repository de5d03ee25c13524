"""What the server's operator may do to any table."""

from random import Random

from upcard.protocol.host_commands import Close, Rename
from upcard.protocol.views import Event
from upcard.table.commands import hosting
from upcard.table.model.change import Change
from upcard.table.model.state import Table
from upcard.table.play.housekeeping import follow_up


def overrule(table: Table, command: Rename | Close, now: float, rng: Random) -> Change:
    change = Change(table, now, rng)
    if isinstance(command, Rename):
        hosting.rename(change, command.name)
    elif not table.closed:
        change.table.closed_by_operator = True
        change.events.append(Event("close"))
        hosting.close(change)
    follow_up(change)
    return change
