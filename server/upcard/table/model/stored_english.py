"""Before format 9, a table was stored with English where it now has a phrase."""

from msgspec.structs import replace

from upcard.games.presets import PRESETS
from upcard.table.model.participants import FORGOTTEN, bot_name, named_after, numbered
from upcard.table.model.state import Participant, Table
from upcard.words import Text, say


def replace_english(table: Table) -> None:
    titles = [preset.title for preset in PRESETS.values()]
    titles += [say("game-with-house-rules", game=title) for title in titles]
    known: dict[Text, Text] = {str(title): title for title in titles}

    name = str(table.name)
    if table.named_after and name.endswith("'s table"):
        table.name = named_after(name.removesuffix("'s table"))
    else:
        table.name = known.get(name, name)
    evening, result = table.evening, table.evening.result
    table.evening = replace(
        evening,
        title=known.get(evening.title, evening.title),
        result=result and replace(result, title=known.get(result.title, result.title)),
    )
    table.participants = {id: _renamed(one) for id, one in table.participants.items()}


def _renamed(participant: Participant) -> Participant:
    if participant.gone:
        return replace(participant, name=FORGOTTEN, given_name=None)
    if not participant.style:
        return participant
    name = bot_name(participant.style)
    if not participant.given_name:
        return replace(participant, name=name)
    number = int(str(participant.name).rpartition("(")[2].removesuffix(")"))
    return replace(participant, name=numbered(name, number), given_name=name)
