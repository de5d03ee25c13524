"""A player's name at a table. Every copy of it changes here."""

from msgspec.structs import replace

from upcard.games.presets import PRESETS
from upcard.protocol.views import Event
from upcard.table.model import participants
from upcard.table.model.change import Change

_NAMES_CHANGED = Event("names_changed")


def rename(change: Change, player_id: str, name: str) -> None:
    table, participant = change.table, change.table.participants.get(player_id)
    if participant and participant.gone:
        return
    if player_id == table.named_after:
        table.name = participants.named_after(name)
    if participant:
        table.participants[player_id] = participants.named(table, player_id, participant, name)
        name = str(table.participants[player_id].name)
    chat = tuple(
        replace(line, player=replace(line.player, name=name))
        if line.player.id == player_id
        else line
        for line in table.chat
    )
    if chat != table.chat:
        table.chat = chat
    # Of someone whom the table no longer remembers, only the season could show an old name.
    if participant.name != name if participant else player_id in table.season:
        change.events.append(_NAMES_CHANGED)


def erase(change: Change, player_id: str) -> None:
    """Take the player's name and words out, and leave their stack and score."""
    table = change.table
    if player_id == table.named_after:
        table.name = PRESETS[table.preset].title
    if player_id in table.participants or player_id in table.season:
        change.events.append(_NAMES_CHANGED)
    table.chat = tuple(line for line in table.chat if line.player.id != player_id)
    participants.enrol(table, player_id, participants.FORGOTTEN)
    change.update_participant(player_id, name=participants.FORGOTTEN, given_name=None)
