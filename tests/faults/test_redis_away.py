import pytest

from tests.support.metrics import metric
from tests.support.redis_server import RedisServer, Sentinel
from tests.support.waiting import until


def on_turn(server):
    ann = server.player("Ann")
    socket = ann.sit(ann.host()["key"])
    server.stack("S2 HT S3 H8 S4")
    return socket, socket.ready()["turn"]["id"]


def hit_until_taken(socket, turn):
    until(lambda: socket.send("hit", turn=turn, id="the same")["type"] == "ack", seconds=90)
    assert socket.seat["hands"][0]["cards"] == ["S2", "S3", "S4"]


@pytest.mark.parametrize(("leave", "come_back"), [("kill", "start"), ("freeze", "thaw")])
def test_everything_says_so_and_play_resumes(start_server, leave, come_back):
    server = start_server(store="redis")
    socket, turn = on_turn(server)
    key = socket.latest["you"]["links"]["key"]

    getattr(server.redis, leave)()
    assert socket.refused("hit", turn=turn, id="the same") == "unavailable"
    socket.wait_for(lambda: socket.latest.get("status") == {"type": "status", "available": False})
    paths = "/healthz", "/", "/readyz", "/api/tables"
    assert [server.http.get(path).status_code for path in paths] == [200, 200, 503, 503]
    assert server.stranger().connect(key).ending() == ("unavailable", 1013)

    getattr(server.redis, come_back)()
    socket.wait_for(lambda: socket.latest["status"]["available"])
    hit_until_taken(socket, turn)
    assert server.http.get("/readyz").status_code == 200
    assert metric(server, "upcard_store_outages_total") >= 1


def test_a_full_redis_refuses_rather_than_forgets(start_server):
    server = start_server(store="redis")
    socket, turn = on_turn(server)
    server.redis.client.config_set("maxmemory", 1)
    assert socket.refused("hit", turn=turn, id="the same") == "unavailable"
    server.redis.client.config_set("maxmemory", 0)
    hit_until_taken(socket, turn)


@pytest.mark.parametrize("master_dies", [True, False])
def test_the_hand_goes_on_after_a_sentinel_switch(start_server, tmp_path, master_dies):
    with (
        RedisServer(tmp_path / "master", "--repl-diskless-sync-delay", 0) as master,
        RedisServer(tmp_path / "replica", "--replicaof", "127.0.0.1", master.port) as replica,
    ):
        until(lambda: replica.client.info("replication")["master_link_status"] == "up")
        with Sentinel(tmp_path / "sentinel", master) as sentinel:
            server = start_server("--redis", f"redis+sentinel://127.0.0.1:{sentinel.port}/cards")
            assert "replicates asynchronously" in server.log
            socket, turn = on_turn(server)
            until(lambda: [r for r in sentinel.client.sentinel_slaves("cards") if is_ready(r)])
            until(lambda: tables_in(replica) == tables_in(master))

            if master_dies:
                master.kill()
            else:
                sentinel.client.execute_command("SENTINEL", "FAILOVER", "cards")
            until(lambda: replica.client.pubsub_channels("upcard:node:all"), seconds=90)
            before = tables_in(replica)
            hit_until_taken(socket, turn)
            assert tables_in(replica) != before


def is_ready(replica):
    return replica["flags"] == "slave" and replica["master-link-status"] == "ok"


def tables_in(redis):
    return [redis.client.hget(key, "version") for key in redis.client.keys("upcard:table:*")]


def test_sigterm_does_not_wait_for_a_silent_redis_and_logs_no_traceback(start_server):
    server = start_server(store="redis")
    server.redis.freeze()
    server.stranger().connect("k" * 22)
    assert server.stop() == 0
    assert "Traceback" not in server.log
