"""Tables and players come and go, and leave nothing behind."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.clients.player import Player
from tests.support.metrics import metric
from tests.support.servers.altered import altered
from tests.support.servers.server import Server
from tests.support.waiting import until

DAY = 24 * 3600
HURRIED = {"EXPIRY_ROUND_SECONDS": 0.1, "AWAY_SECONDS": 0.1, "HOST_AWAY_SECONDS": 0.1}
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
def server(each_store, tmp_path, request):
    redis = request.getfixturevalue("redis_server") if each_store == "redis" else None
    arguments = ("--no-rate-limits", *(("--redis", redis.url) if redis else ()))
    with Server(tmp_path, arguments, HURRIED, redis, program=altered(WEIGHED)) as running:
        yield running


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
    until(lambda: metric(server, "upcard_tables") == 0, "every table to go idle")
    then = time.time() - days * DAY
    if server.redis:
        for index in ("upcard:tables", "upcard:lobby", "upcard:players"):
            if ids := server.redis.client.zrange(index, 0, -1):
                server.redis.client.zadd(index, dict.fromkeys(ids, then), xx=True)
        for id in server.redis.client.zrange("upcard:tables", 0, -1):
            grace = server.redis.client.hget(b"upcard:table:" + id, "grace")
            server.redis.client.zadd("upcard:tables", {id: then + float(grace or 0)}, xx=True)
    else:
        sql(server, f"UPDATE listings SET at = {then}", f"UPDATE players SET seen_at = {then}")


def stored(server):
    if server.redis:
        return set(server.redis.client.keys()) - {b"upcard:format", b"upcard:nodes"}
    names = sql(server, "SELECT name FROM sqlite_schema WHERE type = 'table'")
    return [name for (name,) in names if sql(server, f"SELECT 1 FROM {name} LIMIT 1")]


def sql(server, *statements):
    path = server.data_dir / "upcard.sqlite3"
    with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as database:
        return [row for statement in statements for row in database.execute(statement)]


def test_a_table_is_kept_for_30_days_and_a_player_for_400(server):
    player, key = visit(server)
    let_days_pass(server, 29.9)
    assert player.join(key).table["round"] == 2
    server.kill()
    server.start()

    let_days_pass(server, 30.1)
    until(lambda: server.http.get(f"/t/{key}").status_code == 404)
    assert player.scores().keys() == {"showdown"}
    let_days_pass(server, 400.1)
    until(lambda: not stored(server))
    assert player.request("GET", "/api/me").status_code == 401


def test_a_table_with_a_finished_evening_is_kept_for_400_days(server):
    player, key = visit(server, rounds=1)
    _, other_key = visit(server)
    let_days_pass(server, 399.9)
    until(lambda: server.http.get(f"/t/{other_key}").status_code == 404)
    assert len(player.get(f"/api/tables/{key}/evenings")["evenings"]) == 1
    let_days_pass(server, 400.1)
    until(lambda: not stored(server))


def test_forgetting_a_player_does_not_keep_their_old_table_for_longer(server):
    player, key = visit(server)
    let_days_pass(server, 29.9)
    assert player.request("DELETE", "/api/me").is_success
    assert server.http.get("/api/tables").json()["tables"] == []
    assert server.http.get(f"/api/tables/{key}/history").json()["name"] == "Poker showdown"


@pytest.mark.parametrize(
    "tables", [60, pytest.param(10_000, marks=[pytest.mark.long, pytest.mark.timeout(1800)])]
)
def test_tasks_memory_and_keys_are_back_where_they_began(server, tables):
    def come_and_go(count):
        with ThreadPoolExecutor(4) as crowd:
            list(crowd.map(visit, [server] * count))
        let_days_pass(server, 401)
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
