"""A player's name at a table. Every copy of it changes here."""

from msgspec.structs import replace

from upcard.games.presets import PRESETS
from upcard.protocol.views import Event
from upcard.table.model import members
from upcard.table.model.change import Change

_NAMES_CHANGED = Event("names_changed")


def rename(change: Change, player_id: str, name: str) -> None:
    table, member = change.table, change.table.members.get(player_id)
    if member and member.gone:
        return
    if player_id == table.named_after:
        table.name = members.named_after(name)
    if member:
        table.members[player_id] = members.named(table, player_id, member, name)
        name = table.members[player_id].name
    chat = tuple(
        replace(line, player=replace(line.player, name=name))
        if line.player.id == player_id
        else line
        for line in table.chat
    )
    if chat != table.chat:
        table.chat = chat
    # Without a member there is no old name to compare with, and only the season could show one.
    if member.name != name if member else player_id in table.season:
        change.events.append(_NAMES_CHANGED)


def erase(change: Change, player_id: str) -> None:
    """Take the player's name and words out, and leave their stack and score."""
    table = change.table
    if player_id == table.named_after:
        table.name = PRESETS[table.preset].title
    if player_id in table.members or player_id in table.season:
        change.events.append(_NAMES_CHANGED)
    table.chat = tuple(line for line in table.chat if line.player.id != player_id)
    members.enrol(table, player_id, members.FORGOTTEN)
    change.update_member(player_id, name=members.FORGOTTEN, given_name=None)
