"""Each way in which Redis can fail under a running server, or before it starts."""

from pathlib import Path

import psutil
import pytest

from tests.faults.outages import REDIS_REFUSALS, Hand, logged
from tests.faults.redis_link import link_in_a_thread
from tests.support.command import complaint, upcard
from tests.support.metrics import metric
from tests.support.servers.redis_server import RedisServer, Sentinel
from tests.support.waiting import until


@pytest.mark.parametrize(("leave", "come_back"), [("kill", "start"), ("freeze", "thaw")])
def test_everything_says_so_and_play_resumes(start_server, leave, come_back):
    server = start_server(store="redis")
    hand = Hand(server)

    getattr(server.redis, leave)()
    hand.is_held_up(server.redis.url)
    assert server.http.get("/api/tables").status_code == 503
    assert server.stranger().connect(hand.key).ending() == ("unavailable", 1013)

    getattr(server.redis, come_back)()
    hand.goes_on()
    assert metric(server, "upcard_store_outages_total") >= 1


@pytest.mark.parametrize(
    "refusal",
    [
        pytest.param(refusal, marks=[pytest.mark.long] * (position >= 3))
        for position, refusal in enumerate(REDIS_REFUSALS)
    ],
)
def test_a_redis_that_refuses_stops_play_and_lets_no_node_start(start_server, refusal):
    begin, end, cause = REDIS_REFUSALS[refusal]
    server = start_server(store="redis")
    hand = Hand(server)
    server.redis.client.execute_command(*begin.split())
    hand.socket.wait_for(hand.notices)
    hand.is_held_up(cause)
    assert cause in complaint("serve", "--port", 0, "--redis", server.redis.url)
    server.redis.client.execute_command(*end.split())
    hand.goes_on()


def test_a_failover_behind_one_name(start_server, tmp_path):
    with (
        RedisServer(tmp_path / "old", "--repl-diskless-sync-delay", 0) as old,
        RedisServer(tmp_path / "new", "--replicaof", "127.0.0.1", old.port) as new,
        link_in_a_thread(old.port) as name,
    ):
        hand = Hand(start_server("--redis", name.url, "--accept-data-loss"))
        until(lambda: tables_in(new) == tables_in(old))
        new.client.replicaof("NO", "ONE")
        old.client.replicaof("127.0.0.1", new.port)
        hand.is_held_up("read only replica")
        # The connections to the old master stay open.
        name.redis_port = new.port
        hand.goes_on()


def test_a_redis_that_comes_back_empty_is_named(start_server):
    server = start_server(store="redis")
    hand = Hand(server)
    server.redis.client.flushall()
    assert hand.socket.ending()[0] == "no_table"
    assert len(logged(server, "has lost our data")) == 1


def redis_of(server):
    children = psutil.Process(server.process.pid).children(recursive=True)
    (redis,) = [child for child in children if child.name() == "redis-server"]
    return redis


def test_our_own_redis_is_started_again(start_server):
    server = start_server("--redis")
    hand = Hand(server)
    redis_of(server).kill()
    until(lambda: logged(server, "Our own Redis died"))
    hand.hit_until_taken()
    assert len(logged(server, "Our own Redis died")) == 1
    again = redis_of(server)
    assert server.stop() == 0
    assert not again.is_running()


def test_our_own_redis_acknowledges_nothing_while_its_folder_is_gone(start_server):
    server = start_server("--redis")
    hand = Hand(server)
    moved = server.data_dir.rename(server.folder / "moved")
    hand.is_held_up("was deleted or moved")
    moved.rename(server.data_dir)
    hand.goes_on()


@pytest.mark.long
def test_our_own_redis_is_private_and_for_one_server(start_server):
    server = start_server("--redis")
    assert "is using" in complaint("serve", "--port", 0, "--redis", "--data-dir", server.data_dir)
    assert (server.data_dir / "redis").stat().st_mode & 0o077 == 0


def test_a_forgotten_player_leaves_the_files_of_our_own_redis(start_server):
    server = start_server("--redis")
    zelda = server.player("Zelda")
    zelda.sit(zelda.host()["key"]).do("chat", text="my secret")

    def kept():
        try:
            held = b"".join(map(Path.read_bytes, server.data_dir.glob("redis/*/*")))
        except FileNotFoundError:
            return None
        return [text in held for text in (b"Zelda", b"my secret", b"upcard:format")]

    assert kept() == [True, True, True]
    zelda.request("DELETE", "/api/me").raise_for_status()
    until(lambda: kept() == [False, False, True])


def test_two_databases_of_one_redis_do_not_hear_each_other(start_server, redis_server):
    live_url, copy_url = f"{redis_server.url}/0", f"{redis_server.url}/1"
    live, second = (start_server("--redis", live_url) for _ in range(2))
    hand = Hand(live)
    backup = upcard("export", "--redis", live_url).stdout
    assert upcard("import", "--redis", copy_url, input=backup).returncode == 0

    in_the_copy = hand.player.on(start_server("--redis", copy_url))
    in_the_copy.post("/api/me", name="Impostor")
    in_the_copy.request("DELETE", "/api/me").raise_for_status()
    # Redis keeps the order of messages, so the copy's would have come before this one.
    hand.player.on(second).post("/api/me", name="Anna")
    hand.socket.wait_for(lambda: hand.socket.latest["you"]["player"]["name"] == "Anna")
    assert "Impostor" not in str(hand.socket.frames)


@pytest.mark.parametrize("master_dies", [True, False])
def test_the_hand_goes_on_after_a_sentinel_switch(start_server, tmp_path, master_dies):
    with (
        RedisServer(tmp_path / "master", "--repl-diskless-sync-delay", 0) as master,
        RedisServer(tmp_path / "replica", "--replicaof", "127.0.0.1", master.port) as replica,
    ):
        until(lambda: replica.client.info("replication")["master_link_status"] == "up")
        with Sentinel(tmp_path / "sentinel", master) as sentinel:
            url = f"redis+sentinel://127.0.0.1:{sentinel.port}/cards"
            server = start_server("--redis", url, "--accept-data-loss")
            assert "has a replica" in server.log
            hand = Hand(server)
            until(lambda: [r for r in sentinel.client.sentinel_slaves("cards") if is_ready(r)])
            until(lambda: tables_in(replica) == tables_in(master))

            if master_dies:
                master.kill()
            else:
                sentinel.client.execute_command("SENTINEL", "FAILOVER", "cards")
            until(lambda: replica.client.pubsub_channels("upcard:node:all:0"), seconds=90)
            before = tables_in(replica)
            hand.hit_until_taken()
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
