"""Whatever goes wrong at one table stays there."""

import json
import sqlite3
from contextlib import closing

from tests.support.servers.altered import altered
from tests.support.servers.server import Server

CURSED = """
from upcard.node.actor import {module} as module
real = module.{function}
def cursed(table, *more):
    if table.name == "Cursed":
        raise ZeroDivisionError
    return real(table, *more)
module.{function} = cursed
"""


def test_an_exception_in_a_command_is_a_refusal_and_changes_nothing(tmp_path):
    program = altered(CURSED.format(module="decisions", function="apply"))
    with Server(tmp_path, program=program) as server:
        server.expects_traceback = True
        ann = server.player("Ann")
        key = ann.host(name="Cursed", private=True)["key"]
        cursed = ann.join(key)
        assert cursed.refused("sit") == "internal"
        assert cursed.sync()["seats"] == []
        assert ann.sit(ann.host()["key"]).seat

        (line,) = [json.loads(line) for line in server.log.splitlines() if "Command failed" in line]
        assert line.keys() == {"time", "level", "logger", "message", "table", "exception"}
        assert key not in server.log


def test_an_exception_in_a_table_itself_closes_only_its_sockets(tmp_path):
    with Server(
        tmp_path, program=altered(CURSED.format(module="ledger", function="save"))
    ) as server:
        server.expects_traceback = True
        ann = server.player("Ann")
        key = ann.host(name="Blessed")["key"]
        host, watcher, elsewhere = ann.sit(key), ann.join(key), ann.sit(ann.host()["key"])
        assert host.refused("rename", name="Cursed") == "internal"
        assert watcher.ending() == ("internal", 1013)
        elsewhere.do("chat", text="all is well")
        assert ann.join(key).table["name"] == "Blessed"


def test_a_socket_that_vanishes_does_not_stop_a_broadcast(start_server):
    server = start_server()
    ann = server.player("Ann")
    key = ann.host()["key"]
    doomed, host, last = [ann.join(key) for _ in range(10)], ann.sit(key), ann.join(key)
    for number, socket in enumerate(doomed):
        socket.connection.close_socket()
        host.do("rename", name=f"Table {number}")
    last.sync()
    names = [frame["table"]["name"] for frame in last.frames if frame["type"] == "state"]
    assert names[-10:] == [f"Table {number}" for number in range(10)]


def stored_state(server, new=None):
    """Of the only table."""
    if server.redis:
        (key,) = server.redis.client.keys("upcard:table:*")
        if new is not None:
            server.redis.client.hset(key, "state", new)
        return server.redis.client.hget(key, "state")
    with closing(sqlite3.connect(server.data_dir / "upcard.sqlite3")) as database, database:
        if new is not None:
            database.execute("UPDATE tables SET state = ?", (new,))
        return database.execute("SELECT state FROM tables").fetchone()[0]


def test_a_forgotten_name_leaves_the_store_even_if_nothing_else_changes(own_server):
    server = own_server
    ann, zelda = server.player("Ann"), server.player("Zelda")
    key = ann.host()["key"]
    host, guest = ann.sit(key), zelda.sit(key)
    server.stack("ST S2 HT SK S3 H8")
    host.ready()
    guest.ready()
    host.do("remove", player=zelda.id)
    host.wait_for(lambda: host.latest.get("presence", {}).get("away") == [zelda.id])
    assert b"Zelda" in stored_state(server)
    assert zelda.request("DELETE", "/api/me").is_success
    assert b"Zelda" not in stored_state(server)


def test_a_damaged_table_is_set_aside_untouched_and_plays_once_mended(start_server, each_store):
    server = start_server(store=each_store)
    ann = server.player("Ann")
    key = ann.host()["key"]
    whole = stored_state(server)
    for damaged, why in [
        (whole[:-9], "is damaged in the store"),
        (whole + b"\n[1, {}]", "is damaged in the store"),
        (b"", "is damaged in the store"),
        (b"\xff" * 9, "is damaged in the store"),
        (b"[" * 100_000, "is damaged in the store"),
        (whole.replace(b'"format":', b'"format":9', 1), "newer version"),
    ]:
        stored_state(server, damaged)
        socket = ann.connect(key)
        assert socket.ending() == ("table_damaged", 4500)
        assert why in socket.latest["error"]["message"]
        assert ann.request("GET", f"/api/tables/{key}/history").json()["code"] == "table_damaged"
        assert stored_state(server) == damaged
    assert "Table set aside" in server.log

    stored_state(server, whole)
    assert ann.sit(key).seat
