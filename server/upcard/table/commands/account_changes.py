"""What a change to a player's account does at a table, whether or not they are connected."""

from random import Random

from upcard.table.commands import hosting
from upcard.table.model import succession
from upcard.table.model.change import Change
from upcard.table.model.state import Table
from upcard.table.play import acting_host, names
from upcard.table.play.housekeeping import follow_up


def follow_rename(table: Table, player_id: str, name: str, now: float, rng: Random) -> Change:
    change = Change(table, now, rng)
    names.rename(change, player_id, name)
    return change


def forget(table: Table, player_id: str, now: float, rng: Random) -> Change:
    change = Change(table, now, rng)
    _take_out(change, player_id)
    gone = change.table.participants[player_id].gone or "forgotten"
    change.update_participant(player_id, gone=gone, receipts="")
    if player_id == table.named_after:
        change.table.named_after = None
    follow_up(change)
    return change


def ban(table: Table, player_id: str, now: float, rng: Random) -> Change:
    change = Change(table, now, rng)
    _take_out(change, player_id)
    change.update_participant(player_id, gone="banned")
    if player_id == table.host_id:
        change.table.banned_owner = table.banned_owner or player_id
    follow_up(change)
    return change


def lift_ban(table: Table, player_id: str, name: str, now: float, rng: Random) -> Change:
    """They get their name and their table back, but not their seat or what they said."""
    change = Change(table, now, rng)
    table = change.table
    if player_id in table.participants and table.participants[player_id].gone == "banned":
        change.update_participant(player_id, gone=None)
    names.rename(change, player_id, name)
    if player_id == table.banned_owner:
        hosting.give_back(change, player_id)
    follow_up(change)
    return change


def _take_out(change: Change, player_id: str) -> None:
    # The name goes first, so that no event of their leaving carries it.
    names.erase(change, player_id)
    hosting.show_out(change, player_id)
    if player_id == change.table.host_id:
        succession.pass_on(change.table)
        acting_host.announce(change)
