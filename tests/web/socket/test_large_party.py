"""What the sockets of a large table get."""

import asyncio
from contextlib import suppress
from hashlib import sha256

import msgspec
import pytest

from tests.support.clients.contributor import Contributor
from tests.support.knockout import cards_for
from upcard import remote
from upcard.protocol.history import History
from upcard.table.audit.verification import verify


def seat_many(server, key, count):
    """Each takes a seat, and then hangs up, so that the test need read few sockets."""
    players = [server.player(f"Guest {number}") for number in range(count)]
    for player in players:
        player.sit(f"{key}?frames=brief", **Contributor().on_sit()).close()
    return players


def test_a_phone_gets_its_cut_a_program_whole_views_and_a_tv_every_frame(nodes):
    owner, other = nodes
    ann, bo, mine = owner.player("Ann"), other.player("Bo"), Contributor()
    links = ann.host(preset="party", format="knockout", stage_rounds=3, turn_seconds=600)
    key = links["key"]
    host, phone = ann.sit(key), bo.sit(f"{key}?frames=brief", **mine.on_sit())
    tv = other.stranger().join(f"{key}?frames=changes")
    guests = seat_many(owner, key, 28)
    phone.wait_for(lambda: len(phone.table["seats"]) == 30)
    assert phone.table["crowd"] is None

    cy = owner.player("Cy").sit(f"{key}?frames=brief")
    host.do("start")
    phone.wait_for(lambda: phone.table["evening"]["started"])
    tv.wait_for(lambda: tv.table["evening"]["started"])
    assert (phone.table["seats"], phone.table["tally"]["seated"]) == ([tv.table["seats"][1]], 31)
    pledges, coming = tv.latest["shoe"]["next"]["pledges"], phone.latest["shoe"]["next"]
    assert coming["pledges"] == pledges[:1]
    assert coming["pledges_hash"] == sha256(bytes.fromhex("".join(pledges))).hexdigest()

    phone.between("bet", amount=90)
    assert phone.between("ready", **mine.on_ready(coming))["seats"][0]["ready"]
    cy.wait_for(lambda: cy.table["tally"]["ready"] == 1)
    owner.stack(cards_for(["push", "win", *["blackjack"] * 28, "lose"]))
    first = len(phone.frames)
    host.between("deal")
    for socket in phone, cy, host:
        socket.wait_for(lambda socket=socket: socket.seat["turn"])
        socket.move("stand")
        assert socket.seat["turn"] is None
    for socket in phone, cy, tv:
        socket.wait_for(lambda socket=socket: socket.table["round"] == 2)

    events = [event for frame in phone.frames[first:] for event in frame.get("events", ())]
    assert {event.get("seat") for event in events} == {None, 1}
    whole = ann.get(f"/api/tables/{links['watch_key']}/view")
    assert whole == host.table == tv.table
    for socket, names in (phone, "Guest 27,Bo,Ann,Cy"), (cy, "Bo,Ann,Cy"):
        near = [one["player"]["name"] for one in socket.table["crowd"]["near"]]
        assert near[:3] == ["Guest 0", "Guest 1", "Guest 2"]
        assert near[-len(names.split(",")) :] == names.split(",")
        differ = {field for field in whole if socket.table[field] != whole[field]}
        assert differ == {"seats", "crowd", "tally"}
    assert phone.table["crowd"]["dealt_in"] == [*range(31)]
    assert phone.table["tally"]["blackjacks"] == 28
    assert [frame["seq"] for frame in tv.frames if "seq" in frame][-8:] == [
        *range(tv.seq - 7, tv.seq + 1)
    ]

    host.do("remove", player=guests[0].id)
    phone.wait_for(lambda: len(phone.table["seats"]) == 30)
    assert phone.table["crowd"] is None
    cy.between("ready")
    phone.wait_for(lambda: phone.table["seats"][-1]["ready"])


def test_a_large_tables_last_frame_reaches_a_phone_before_it_is_closed(server):
    ann = server.player("Ann")
    key = ann.host(preset="party")["key"]
    host, phone = ann.sit(key), server.player("Bo").sit(f"{key}?frames=brief")
    seat_many(server, key, 29)
    watcher = server.stranger().join(f"{key}?frames=brief")
    assert (watcher.frames[0]["type"], watcher.table["seats"]) == ("state", [])
    assert watcher.table["crowd"]["host"]["name"] == "Ann"
    host.do("close")
    assert phone.ending() == ("table_closed", 4410)
    assert phone.table["evening"]["over"]


@pytest.mark.long
@pytest.mark.timeout(600)
def test_two_hundred_play_a_knock_out_across_a_crash_and_every_card_checks(
    start_server, each_store
):
    server = start_server(store=each_store)
    ann = server.player("Ann")
    links = ann.host(preset="party", format="knockout", stage_rounds=3, turn_seconds=600)
    host = ann.join(f"{links['key']}?frames=brief")

    async def guest(number):
        player = await remote.Player.create(server.url, f"Guest {number}")
        async with player.join(links["url"]) as table:
            await table.sit()
            async for state in table:
                if state.table.evening.over:
                    break
                with suppress(remote.Refused):
                    if state.hand:
                        await table.act(state, "hit" if state.hand.total < 15 else "stand")
                    elif "ready" in state.actions:
                        await table.act(state, "ready")
            return table.state.table.result

    def start_and_crash():
        wait_long(host, lambda: (host.table["tally"] or {}).get("seated") == 200)
        host.do("start")
        wait_long(host, lambda: host.table["round"] == 3 and host.table["phase"] == "playing")
        server.kill()
        server.start()

    async def evening():
        return await asyncio.gather(asyncio.to_thread(start_and_crash), *map(guest, range(200)))

    _, *results = asyncio.run(evening())
    assert all(result == results[0] for result in results)
    assert (len(results[0].standings), results[0].rounds) == (200, 21)
    history = msgspec.convert(ann.get(f"/api/tables/{links['key']}/history", limit=100), History)
    assert verify(history).verified == len(history.rounds) == 21
    assert max(len(round.seats) for round in history.rounds) == 200


def wait_long(socket, condition):
    """For as long as frames keep coming."""
    while not condition():
        socket.receive()
