"""From a pasted link to a game at its table."""

import asyncio

from upcard.protocol.refusals import Code
from upcard.remote import Player, Refused, Table, watch
from upcard.remote.links import read_link
from upcard.terminal.live import LiveGame
from upcard.terminal.notebook import Notebook
from upcard.terminal.screen import Screen


def leads_to_a_seat(link: str) -> bool:
    """Looked up as a stranger, so that nobody is asked their name for a link that is no good."""

    async def look() -> bool:
        async with watch(link) as table:
            return table.you.may_sit

    return asyncio.run(look())


def is_known(notebook: Notebook, link: str, name: str | None) -> bool:
    """Whether that name, or else the usual one, has played at the link's server."""
    name = name or notebook.usual_name()
    return bool(name and notebook.token(read_link(link).root, name))


def look_on(screen: Screen, link: str) -> None:
    asyncio.run(_stay(screen, watch(link), link, playing=False))


def join(screen: Screen, notebook: Notebook, link: str, name: str, playing: bool) -> None:
    async def arrive() -> None:
        player = await _player(notebook, read_link(link).root, name)
        await _stay(screen, player.join(link), link, playing)

    asyncio.run(arrive())


async def _player(notebook: Notebook, server: str, name: str) -> Player:
    if token := notebook.token(server, name):
        try:
            return await Player.resume(server, token)
        except Refused as refusal:
            if refusal.code != Code.NO_PLAYER:
                raise
    player = await Player.create(server, name)
    notebook.note_token(server, name, player.token)
    return player


async def _stay(screen: Screen, table: Table, link: str, playing: bool) -> None:
    async with table:
        # Its answer comes after the whole greeting, the rules included.
        await table.send("ping")
        playing = playing and table.you.may_sit
        if playing:
            await _sit(table)
        await LiveGame(screen, table, read_link(link), playing).play()


async def _sit(table: Table) -> None:
    try:
        await table.sit()
    except Refused as refusal:
        if refusal.code not in (Code.TABLE_FULL, Code.LOCKED):
            raise
        raise Refused(refusal.code, f"{refusal} To look on, add --watch.") from None
