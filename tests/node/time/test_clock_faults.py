"""Clocks that differ, are set, or run on while the server stands still."""

import json
import signal
import time
from contextlib import ExitStack

import pytest

from tests.support.servers.redis_server import RedisServer, freeze
from tests.support.servers.shifted import ShiftedServer
from tests.support.waiting import until
from upcard.node.cluster.node import PATIENCE_SECONDS
from upcard.node.time.stall_detector import STALL_SECONDS

HOUR = 3600
TURN = 120
EITHER_WAY = pytest.mark.parametrize("seconds", [pytest.param(HOUR, marks=pytest.mark.long), -HOUR])


@pytest.fixture
def start(tmp_path_factory):
    with ExitStack() as running:
        yield lambda *arguments, **options: running.enter_context(
            ShiftedServer(tmp_path_factory.mktemp("server"), *arguments, **options)
        )


class Evening:
    """Ann is on turn. Bo sits out, and has no socket."""

    def __init__(self, server, turn_seconds=TURN):
        self.player, bo = server.player("Ann"), server.player("Bo")
        self.key = self.player.host(private=True, turn_seconds=turn_seconds)["key"]
        self.ann, absent = self.player.sit(self.key), bo.sit(self.key)
        absent.do("sit_out")
        absent.close()
        self.ann.wait_for(lambda: self.ann.latest.get("presence", {}).get("away") == [bo.id])
        server.stack("S2 HT S3 H8 S4 S5")
        self.turn = self.ann.ready()["turn"]


def deadline(socket):
    return socket.table["turn"]["deadline"]


def seconds_shown(socket):
    """What a page counted down from, when it was last told the time."""
    return deadline(socket) - next(f["now"] for f in reversed(socket.frames) if "now" in f)


def play_on(evening, socket):
    """Nobody has lost a turn or a seat. A page, too, repeats what was `unavailable`."""
    answer = None
    while not answer or answer.get("code") == "unavailable":
        answer = socket.send("hit", turn=evening.turn["id"], id="the hit")
    assert answer["type"] == "ack"
    assert [seat["player"]["name"] for seat in socket.table["seats"]] == ["Ann", "Bo"]


@EITHER_WAY
def test_a_clock_that_is_set_leaves_a_turn_the_time_that_it_had(start, seconds):
    server = start()
    evening = Evening(server)
    ann, due = evening.ann, evening.turn["deadline"]
    server.set_clock(seconds)
    ann.wait_for(lambda: abs(deadline(ann) - due) > HOUR / 2)
    assert TURN - 30 < seconds_shown(ann) <= TURN + STALL_SECONDS
    if "stood still" not in server.log:
        assert deadline(ann) == pytest.approx(due + seconds, abs=0.5)
    assert server.log.count(f"The clock was set {'forward' if seconds > 0 else 'back'}") == 1
    play_on(evening, ann)


def test_a_turn_still_runs_out_after_the_clock_is_set_back(start):
    server = start()
    ann = Evening(server, turn_seconds=3).ann
    server.set_clock(-HOUR)
    ann.wait_for(lambda: ann.table["turn"] is None)
    assert "timeout" in [event["type"] for event in ann.latest["state"]["events"]]


def test_a_laptop_that_wakes_gives_a_whole_turn_and_frees_no_seat(start, tmp_path, each_store):
    with ExitStack() as running:
        redis = each_store == "redis" and running.enter_context(RedisServer(tmp_path / "redis"))
        server = start(redis)
        evening = Evening(server)
        ann, due, shut_at = evening.ann, evening.turn["deadline"], time.time()
        server.suspend(HOUR)
        if redis:
            redis.client.delete("upcard:nodes")  # By Redis's clock, the lease has lapsed.
            until(lambda: redis.client.zcard("upcard:nodes"))
        ann.wait_for(lambda: deadline(ann) != due)
        assert deadline(ann) >= shut_at + HOUR + TURN
        assert TURN - 30 < seconds_shown(ann) < TURN + 30
        assert "stood still for 36" in server.log
        play_on(evening, ann)


def test_a_table_that_lay_idle_through_a_sleep_keeps_its_seats(start):
    server = start()
    ann, bo = server.player("Ann"), server.player("Bo")
    key = ann.host()["key"]
    ann.sit(key).close()
    until(lambda: "upcard_tables 0.0" in server.http.get("/metrics").text)
    server.suspend(HOUR)
    until(lambda: "stood still" in server.log)
    socket = bo.join(key)
    until(lambda: socket.send("chat", text="Anyone?")["type"] == "ack")
    assert [seat["player"]["name"] for seat in socket.table["seats"]] == ["Ann"]


def test_a_process_that_was_stopped_for_longer_than_a_turn_gives_a_whole_one(start):
    server = start()
    evening = Evening(server, turn_seconds=3)
    freeze(server.process)
    time.sleep(STALL_SECONDS + 0.2)  # The fault itself.
    woken_at = time.time()
    server.process.send_signal(signal.SIGCONT)
    turn = evening.ann.next("state")["table"]["turn"]
    assert (turn["id"], turn["deadline"] >= woken_at + 3) == (evening.turn["id"], True)


@EITHER_WAY
def test_nodes_whose_clocks_differ_forward_commands_and_take_over(start, redis_server, seconds):
    owner, other = start(redis_server), start(redis_server, ahead=seconds)
    evening = Evening(owner)
    there = evening.player.on(other).join(evening.key)
    until(lambda: there.sync() and TURN - 30 < seconds_shown(there) < TURN + 30)
    greeted_later = other.stranger().join(evening.key)
    assert TURN - 30 < seconds_shown(greeted_later) < TURN + 30
    play_on(evening, there)
    until(lambda: f"3600 s {'ahead of' if seconds > 0 else 'behind'} ours" in owner.log)
    until(lambda: f"3600 s {'behind' if seconds > 0 else 'ahead of'} ours" in other.log)

    due = deadline(there)
    owner.set_clock(2 * seconds)
    there.wait_for(lambda: abs(deadline(there) - due) > HOUR)
    assert TURN - 30 < seconds_shown(there) < TURN + 30
    owner.set_clock(-2 * seconds)
    there.wait_for(lambda: abs(deadline(there) - due) < HOUR / 2)

    owner.kill()
    there.wait_for(lambda: abs(deadline(there) - due) > HOUR / 2)
    assert TURN - 30 < seconds_shown(there) < TURN + 30
    evening.turn = there.table["turn"]
    there.do("chat", text="Still here")
    assert (there.table["turn"]["id"], len(there.table["seats"])) == (evening.turn["id"], 2)


@EITHER_WAY
def test_a_late_copy_of_a_command_is_dropped_whatever_the_clocks_say(start, redis_server, seconds):
    owner, other = start(redis_server), start(redis_server, ahead=seconds)
    ann, bo = owner.player("Ann"), other.player("Bo")
    key = ann.host()["key"]
    here, there = ann.sit(key, seat=0), bo.join(key)
    with redis_server.client.pubsub(ignore_subscribe_messages=True) as overhearing:
        overhearing.psubscribe("upcard:node:*")
        until(redis_server.client.pubsub_numpat)
        assert there.refused("sit", seat=0, id="overheard") == "seat_taken"
        request = next(m for m in overhearing.listen() if b"overheard" in m["data"])
        here.do("leave")

        owner.suspend(PATIENCE_SECONDS)
        owner.set_clock(-HOUR)
        # Under another sender's name it is not known for a copy, and only its age can stop it.
        copy = json.loads(request["data"][1:]) | {"node_id": "latecomer"}
        redis_server.client.publish(request["channel"], b"m" + json.dumps(copy).encode())
        reply = next(m for m in overhearing.listen() if m["channel"].endswith(b"latecomer"))
    assert json.loads(reply["data"][1:])["result"] is None
    assert here.sync()["seats"] == []
