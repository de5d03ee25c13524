import asyncio
import re
import runpy
import subprocess
import sys

import pytest

from tests.support.servers.ports import free_port
from tests.support.servers.server import ROOT
from tests.support.waiting import PATIENCE
from upcard.protocol.frames import ChatFrame
from upcard.remote import Player, Refused, Table, Unreachable, evenings, watch

BOT = re.search(r"```python\n(.*?)```", (ROOT / "docs/remote.md").read_text(), re.DOTALL)[1]


async def play_a_round(table):
    state = table.state
    await table.act(state, "ready")
    while table.state.hand:
        await table.act(table.state, "stand")


@pytest.mark.parametrize(
    "game",
    [{}, {"preset": "party"}, {"preset": "vegas", "rules": {"starting_chips": 5}}, {"rounds": 3}],
    ids=["classic", "party", "a short stack", "a short evening"],
)
def test_the_bot_in_the_docs_plays(server, tmp_path, game):
    (tmp_path / "bot.py").write_text(BOT)
    host = server.player("Host")
    links = host.host(**game)
    command = [sys.executable, "-W", "error", tmp_path / "bot.py", links["url"]]
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert (result.returncode, result.stderr) == (0, "")
    rounds = game.get("rounds", 10)
    assert sum(map(int, re.findall(r"=(\d+)", result.stdout))) == rounds
    assert len(host.get(f"/api/tables/{links['key']}/history")["rounds"]) == rounds


async def test_the_bot_in_the_docs_bets_once_while_others_dawdle(server, tmp_path, monkeypatch):
    """A further bet could cross with the deal, and be refused."""
    bets, bet = [], Table.bet
    monkeypatch.setattr(Table, "bet", lambda *arguments: bets.append(arguments) or bet(*arguments))
    host = await Player.create(server.url, "Host")
    links = await host.host("party", rounds=1)
    (tmp_path / "bot.py").write_text(BOT)
    monkeypatch.setattr(sys, "argv", ["bot.py", links.url])
    async with host.join(links) as table:
        await table.sit()
        bot = asyncio.create_task(asyncio.to_thread(runpy.run_path, tmp_path / "bot.py"))
        async for state in table:
            if any(seat.ready for seat in state.table.seats):
                break
        await table.send("rename", name="Nearly there")
        await table.send("deal", round=1)
        await bot
    assert len(bets) == 1


async def test_a_program_hosts_short_evenings_and_reads_their_results(server):
    ann = await Player.create(server.url, "Ann")
    links = await ann.host(rounds=1)
    shown = []
    async with ann.join(links) as table:
        await table.sit()
        for _ in range(2):
            await play_a_round(table)
            shown.append(table.state.table.result)
            await table.send("new_evening")
    page = await evenings(links.watch_url, limit=1)
    older = await evenings(links.url, before=page.next)
    assert (older.evenings + page.evenings, older.next) == (shown, None)
    assert [(row.player.name, row.points) for row in page.season] == [("Ann", 2)]


async def test_a_player_hosts_bets_asks_the_coach_and_comes_back(server):
    ann = await Player.create(server.url, " Ann ")
    links = await ann.host("vegas", private=True, rules={"min_bet": 10}, turn_seconds=None)
    server.stack("S6 H5 D5 C9 DT CK")
    async with ann.join(links) as table, watch(links.watch_url) as watched:
        await table.sit(3)
        await table.bet(table.state, 20)
        await table.act(table.state, "ready")
        state = await anext(table)
        assert (state.seat.seat, state.hand.total) == (3, 11)
        assert [event.type for event in state.events][:2] == ["sit", "deal"]
        await table.act(state, (await table.hint(state)).best)
        assert (await anext(table)).seat.net == 40
        await table.chat("gg")
        async for frame in watched.frames():
            if isinstance(frame, ChatFrame) and frame.lines:
                break
        assert frame.lines[0].text == "gg"
        assert (watched.state.seat, watched.state.actions) == (None, ())
    assert await Player.resume(links.url, ann.token) == ann
    assert (await ann.scores())["custom"].wins == 1
    assert ann.token not in repr(ann)


async def test_a_refusal_is_an_exception_with_its_code(server):
    with pytest.raises(Refused) as nameless:
        await Player.create(server.url, "")
    ann = await Player.create(server.url, "Ann")
    server.stack("S2 C7 S3 C9 D4")
    async with ann.join(await ann.host()) as table:
        await table.sit()
        await table.act(table.state, "ready")
        seen = table.state
        await table.act(seen, "hit")
        with pytest.raises(Refused) as doubled:
            await table.act(seen, "hit")
        assert table.state.hand.cards == ["S2", "S3", "D4"]
    assert (nameless.value.code, doubled.value.code) == ("bad_name", "stale_turn")
    with pytest.raises(Unreachable):
        await table.chat("too late")


async def test_it_contributes_to_every_shuffle(server):
    ann = await Player.create(server.url, "Ann")
    links = await ann.host()
    async with ann.join(links) as table:
        await table.sit()
        for _ in range(3):
            await play_a_round(table)
    shoes = server.stranger().get(f"/api/tables/{links.key}/history")["shoes"]
    ours = {one["contribution"] for shoe in shoes for one in shoe["contributions"]}
    assert len(ours - {None}) == len(shoes) == 3


@pytest.mark.parametrize("stored", [True, False])
async def test_a_command_cut_off_by_the_network_is_applied_once(server, proxy, stored):
    ann = await Player.create(proxy.url, "Ann")
    links = await ann.host()
    server.stack("S2 C7 S3 C9 D4")
    async with ann.join(links) as table, watch(f"{server.url}/t/{links.key}") as watched:
        await table.sit()
        await table.act(table.state, "ready")
        proxy.lose_replies() if stored else proxy.stall()
        hit = asyncio.create_task(table.act(table.state, "hit"))
        await asyncio.sleep(0)
        while stored and "D4" not in str(watched.state.table):
            await anext(watched)
        proxy.restore()
        proxy.hang_up()
        await hit
        assert table.state.hand.cards == ["S2", "S3", "D4"]
    assert proxy.sockets_opened == 2


async def test_it_backs_off_while_the_server_is_away(proxy, monkeypatch):
    pauses, sleep = [], asyncio.sleep

    async def note_pause(seconds):
        if asyncio.current_task().get_coro().__name__ != "keep_open":
            return await sleep(seconds)
        pauses.append(seconds)
        if len(pauses) == 8:
            proxy.restore()
        return None

    ann = await Player.create(proxy.url, "Ann")
    async with ann.join(await ann.host()) as table:
        monkeypatch.setattr(asyncio, "sleep", note_pause)
        proxy.cut()
        await table.sit()
    ceilings = [0.25, 0.5, 1, 2, 4, 8, 8, 8]
    assert all(most / 2 <= pause <= most for pause, most in zip(pauses, ceilings, strict=True))


async def test_it_follows_a_new_link_and_stops_at_a_final_refusal(server, proxy):
    ann = await Player.create(proxy.url, "Ann")
    links = await ann.host(private=True)
    async with ann.join(links) as table, watch(f"{server.url}/t/{links.key}") as watched:
        await table.send("replace_links")
        with pytest.raises(Refused) as replaced:
            async for _ in watched:
                pass
        proxy.hang_up()
        await table.sit()
        await table.send("close")
        with pytest.raises(Refused) as closed:
            await table.chat("anyone?")
    assert (replaced.value.code, closed.value.code) == ("link_replaced", "table_closed")


async def test_a_server_that_is_down_is_unreachable():
    with pytest.raises(Unreachable, match="nothing is listening"):
        await Player.create(f"127.0.0.1:{free_port()}", "Ann")


async def test_a_refusal_names_the_field_that_is_wrong(server):
    ann = await Player.create(server.url, "Ann")
    with pytest.raises(Refused) as by_request:
        await ann.host(turn_seconds=0)
    async with ann.join(await ann.host(private=True)) as table:
        with pytest.raises(Refused) as by_socket:
            await table.sit(9)
    assert (by_request.value.field, by_socket.value.field) == ("turn_seconds", "seat")
