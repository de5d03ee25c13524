"""From a pasted link to a game at its table."""

import asyncio

from upcard.protocol.refusals import Code
from upcard.remote import Player, Refused, Table, watch
from upcard.remote.join_links import table_link
from upcard.remote.links import read_link
from upcard.terminal.live.game import LiveGame, is_closed, show_last_result, take_a_seat
from upcard.terminal.local_store import LocalStore
from upcard.terminal.screen import Screen


def full_link(pasted: str) -> str:
    return asyncio.run(table_link(pasted))


def leads_to_a_seat(screen: Screen, link: str) -> bool:
    """Checked without a token, so that a bad link fails before the player is asked for a name."""

    async def look() -> bool:
        try:
            async with watch(link) as table:
                return table.you.may_sit
        except Refused as refusal:
            if is_closed(refusal):
                await show_last_result(screen, link)
            raise

    return asyncio.run(look())


def is_known(local_store: LocalStore, link: str, name: str | None) -> bool:
    """Whether that name, or else the usual one, has played at the link's server."""
    name = name or local_store.usual_name()
    return bool(name and local_store.token(read_link(link).root, name))


def spectate(screen: Screen, link: str) -> None:
    asyncio.run(_enter(screen, watch(link), link, playing=False))


def join(screen: Screen, local_store: LocalStore, link: str, name: str, playing: bool) -> None:
    async def arrive() -> None:
        player = await _player(local_store, read_link(link).root, name)
        await _enter(screen, player.join(link), link, playing)

    asyncio.run(arrive())


async def _player(local_store: LocalStore, server: str, name: str) -> Player:
    if token := local_store.token(server, name):
        try:
            return await Player.resume(server, token)
        except Refused as refusal:
            if refusal.code != Code.NO_PLAYER:
                raise
    player = await Player.create(server, name)
    local_store.save_token(server, name, player.token)
    return player


async def _enter(screen: Screen, table: Table, link: str, playing: bool) -> None:
    async with table:
        # The server answers a ping after its opening frames, so this waits for all of those.
        await table.send("ping")
        playing = playing and table.you.may_sit
        # A newcomer who needs approval knocks from within the game, and can look on meanwhile.
        if playing and table.you.door != "newcomer":
            await take_a_seat(table)
        await LiveGame(screen, table, read_link(link), playing).play()
