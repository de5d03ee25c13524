"""Only litter is deleted, unless the operator says otherwise, and then nothing is left behind."""

import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tests.support.clients.player import Player
from tests.support.club import ADMIN, PASSPHRASE, Operator
from tests.support.command import upcard
from tests.support.metrics import metric
from tests.support.progress import LEARNT, put
from tests.support.servers.altered import altered
from tests.support.servers.server import Server
from tests.support.servers.shifted import ShiftedServer
from tests.support.waiting import until
from upcard.services.expiry import DAY_SECONDS as DAY

CLOCKS = {"AWAY_SECONDS": 0.1, "HOST_AWAY_SECONDS": 0.1}
HURRIED = "upcard.services.expiry.ROUND_SECONDS = 0.02"
WEIGHED = """
import gc, sys, prometheus_client
from tests.support.servers import rigged

def blocks():
    rigged._folders.clear()  # The rig, unlike the product, remembers every shoe.
    gc.unfreeze()
    gc.collect()
    return sys.getallocatedblocks()

prometheus_client.Gauge("blocks", "Blocks of memory in use").set_function(blocks)
"""


@pytest.fixture
def redis(each_store, request):
    return request.getfixturevalue("redis_server") if each_store == "redis" else None


@pytest.fixture
def serve(redis, tmp_path):
    with ExitStack() as running:

        def serve(*arguments):
            arguments += ("--no-rate-limits", *(("--redis", redis.url) if redis else ()))
            program = altered(f"{HURRIED}\n{WEIGHED}")
            return running.enter_context(Server(tmp_path, arguments, CLOCKS, redis, program))

        yield serve


def visit(server, **options):
    """Someone new makes a table, plays a round of poker, and is never seen again."""
    welcome = Player(server, token="unknown").post("/api/me", name="Ann")
    player = Player(server, **welcome)
    key = player.host(preset="showdown", **options)["key"]
    socket = player.sit(key)
    socket.do("ready", round=1)
    socket.close()
    return player, key


def let_days_pass(server, days):
    """As if the server had run on each of them, and nobody had come."""
    until(lambda: calendar(server) and metric(server, "upcard_tables") == 0, "all to go idle")
    served = [time.time() - ago * DAY for ago in range(days, -1, -1)]
    backdate(server, served[0] - 1)
    if server.redis:
        server.redis.client.set("upcard:calendar", json.dumps(served))
    else:
        sql(server, f"REPLACE INTO settings VALUES ('calendar', '{json.dumps(served)}')")


def backdate(server, then):
    if server.redis:
        for index in ("upcard:tables", "upcard:lobby", "upcard:players"):
            if ids := server.redis.client.zrange(index, 0, -1):
                server.redis.client.zadd(index, dict.fromkeys(ids, then), xx=True)
    else:
        sql(server, f"UPDATE listings SET at = {then}", f"UPDATE players SET seen_at = {then}")


def calendar(server):
    if server.redis:
        return json.loads(server.redis.client.get("upcard:calendar") or "[]")
    rows = sql(server, "SELECT value FROM settings WHERE name = 'calendar'")
    return json.loads(rows[0][0]) if rows else []


def stored(server):
    """All but what a store keeps for itself, which is bounded."""
    if server.redis:
        own = b"format", b"nodes", b"store-id", b"calendar", b"journal"
        return set(server.redis.client.keys()) - {b"upcard:" + name for name in own}
    names = sql(server, "SELECT name FROM sqlite_schema WHERE type = 'table'")
    return {n for (n,) in names if sql(server, f"SELECT 1 FROM {n}")} - {"settings", "journal"}


def deletions(server):
    lines = [json.loads(line)["message"] for line in server.log.splitlines() if "Deleted" in line]
    return [message.removeprefix("Deleted ") for message in lines]


def exists(server, key):
    return server.http.get(f"/api/tables/{key}/history").status_code == 200


def sql(server, *statements):
    path = server.data_dir / "upcard.sqlite3"
    with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as database:
        return [row for statement in statements for row in database.execute(statement)]


def test_by_default_only_litter_is_deleted(serve):
    server = serve(*ADMIN, "--passphrase", PASSPHRASE)
    host, heir, member, careful, troll, watcher, player = people = [
        server.player(name) for name in ("Host", "Heir", "Member", "Careful", "Troll", "W", "P")
    ]
    for one in host, member:
        one.post("/api/me", passphrase=PASSPHRASE)
    careful.post("/api/me/recovery")
    Operator(server).post(f"players/{troll.id}/ban")
    played, unplayed = (host.host(preset="showdown")["key"] for _ in range(2))
    sockets = host.join(played), player.sit(played)
    sockets[1].do("ready", round=1)
    sockets += heir.sit(played), watcher.join(played)
    sockets[0].do("hand_over", player=heir.id)
    sockets[3].do("chat", text="passing by")
    for socket in sockets:
        socket.close()

    let_days_pass(server, 30)
    assert until(lambda: deletions(server)) == ["as litter: 1 of the tables and 0 of the players."]
    assert (exists(server, played), exists(server, unplayed)) == (True, False)
    let_days_pass(server, 400)
    until(lambda: len(deletions(server)) == 2)
    left = {one["id"] for one in Operator(server).get("players")["players"]}
    assert left == {one.id for one in people} - {watcher.id}
    assert player.connect(played).next("chat")["lines"] == []


@pytest.mark.long
def test_someone_who_only_ever_hosted_an_unplayed_table_is_no_litter(serve):
    server = serve()
    host = server.player("Host")
    host.host()
    server.player("Passer-by")
    let_days_pass(server, 400)
    assert until(lambda: deletions(server)) == ["as litter: 1 of the tables and 1 of the players."]
    assert host.get("/api/me")["name"] == "Host"


def test_a_learner_is_no_litter_and_keep_days_spares_one_who_still_learns(serve):
    server = serve()
    keen, lapsed, _ = (server.player(name) for name in ("Keen", "Lapsed", "Passer-by"))
    for learner in keen, lapsed:
        put(learner, LEARNT).raise_for_status()
    let_days_pass(server, 400)
    assert until(lambda: deletions(server)) == ["as litter: 0 of the tables and 1 of the players."]

    put(keen, LEARNT).raise_for_status()
    server.stop()
    server = serve("--keep-days", "30")
    until(lambda: any("--keep-days" in line for line in deletions(server)))
    assert [one.on(server).request("GET", "/api/me").status_code for one in (keen, lapsed)] == [
        200,
        401,
    ]
    keen.on(server).request("DELETE", "/api/me").raise_for_status()
    assert stored(server) == set()


def test_keep_days_counts_days_served_and_spares_whoever_is_connected(redis, tmp_path, monkeypatch):
    monkeypatch.setenv("UPCARD_KEEP_DAYS", "2")
    with ShiftedServer(tmp_path / "server", redis, clocks=CLOCKS, code=HURRIED) as server:
        present = server.player("Present")
        absent, key = visit(server)
        server.http.cookies.clear()
        socket = present.sit(other_key := present.host()["key"])
        until(lambda: metric(server, "upcard_tables") == 1)
        for days in (2, 3, 4):
            assert exists(server, key)
            server.suspend(DAY + 1)
            until(lambda days=days: len(calendar(server)) == days)
            until(lambda: socket.send("chat", text="Still here")["type"] == "ack")
        until(lambda: deletions(server))
        assert deletions(server) == ["with --keep-days 2: 1 of the tables and 1 of the players."]
        assert (exists(server, key), exists(server, other_key)) == (False, True)
        known = [one.request("GET", "/api/me").status_code for one in (absent, present)]
        assert known == [401, 200]


@pytest.mark.parametrize("years", [5, -50])
def test_a_start_in_the_wrong_year_deletes_nothing(redis, tmp_path, monkeypatch, years):
    monkeypatch.setenv("UPCARD_KEEP_DAYS", "2")
    with ShiftedServer(tmp_path / "server", redis, clocks=CLOCKS, code=HURRIED) as server:
        keys = [server.stranger().host()["key"]]
        for step in years, -years:
            before = until(lambda: calendar(server))
            server.set_clock(step * 365 * DAY)
            server.kill()
            server.start()
            until(lambda before=before: calendar(server) != before)
            keys.append(server.stranger().host()["key"])
        # No sweep goes further back than the calendar, whose last two days are both of today.
        assert len(calendar(server)) <= 2
        assert ([exists(server, key) for key in keys], deletions(server)) == ([True] * 3, [])


def test_what_is_restored_from_an_old_backup_starts_a_new_life(serve, tmp_path):
    server = serve("--keep-days", "7")
    where = "--data-dir", server.data_dir, *(("--redis", server.redis.url) if server.redis else ())
    _, key = visit(server)
    let_days_pass(server, 6)
    server.stop()
    backdate(server, time.time() - 35 * DAY)
    assert upcard("export", tmp_path / "old.json", *where).returncode == 0
    assert upcard("import", tmp_path / "old.json", "--replace", *where).returncode == 0
    server.start()
    assert (len(until(lambda: calendar(server))), exists(server, key)) == (1, True)


def test_forgetting_a_player_does_not_keep_their_old_table_for_longer(serve):
    server = serve()
    player, key = visit(server)
    let_days_pass(server, 29)
    assert player.request("DELETE", "/api/me").is_success
    assert server.http.get("/api/tables").json()["tables"] == []
    assert server.http.get(f"/api/tables/{key}/history").json()["name"] == "Poker showdown"


@pytest.mark.long
@pytest.mark.timeout(1800)
def test_tasks_memory_and_keys_are_back_where_they_began(serve):
    server, tables = serve("--keep-days", "30"), 10_000

    def come_and_go(count):
        with ThreadPoolExecutor(4) as crowd:
            list(crowd.map(visit, [server] * count))
        let_days_pass(server, 30)
        until(lambda: not stored(server), "the store to empty", seconds=120)

    tasks = metric(server, "upcard_tasks")
    come_and_go(40)  # Fills caches and pools.
    before = metric(server, "blocks")
    come_and_go(tables)

    until(lambda: metric(server, "upcard_tasks") <= tasks, "tasks to end")
    growth = metric(server, "blocks") - before
    print(f"{tables} tables left {growth:.0f} blocks on top of {before:.0f}")
    # Pools of connections may grow, but not with the number of tables.
    assert growth < 3000
