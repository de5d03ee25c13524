"""A program on a server with members, and at a table that needs approval."""

import asyncio
from contextlib import closing

import pytest

from tests.browser.support.proxy import Proxy
from tests.support.club import CLUB, PASSPHRASE
from tests.support.waiting import PATIENCE
from upcard.remote import Player, Refused


async def test_the_passphrase_lets_a_new_or_a_known_player_host(start_server):
    url = start_server(*CLUB).url
    with pytest.raises(Refused, match="not the passphrase"):
        await Player.create(url, "Ann", passphrase="a guess")
    assert (await (await Player.create(url, "Ann", passphrase=PASSPHRASE)).host()).key

    guest = await Player.create(url, "Bob")
    with pytest.raises(Refused, match="for members"):
        await guest.host()
    assert await Player.resume(url, guest.token, passphrase=PASSPHRASE) == guest
    assert (await guest.host()).key


async def test_a_knock_outlasts_a_lost_connection(server):
    ann = await Player.create(server.url, "Ann")
    links = await ann.host()
    with closing(Proxy(server.port)) as proxy:
        bob = await Player.create(proxy.url, "Bob")
        async with asyncio.timeout(PATIENCE), ann.join(links) as host, bob.join(links) as guest:
            await host.send("require_approval")
            await guest.send("ping")
            knocking = asyncio.create_task(guest.knock())
            await until_knocking(host, ["Bob"])
            proxy.cut()
            await until_knocking(host, [])
            proxy.restore()
            await until_knocking(host, ["Bob"])
            assert not knocking.done()
            await host.send("admit", player=bob.id)
            await knocking
            await guest.sit()
            assert guest.state.seat


async def until_knocking(table, names):
    async for state in table:
        if [player.name for player in state.table.knocking] == names:
            return
