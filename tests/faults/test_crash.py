"""kill -9, and start again."""

import json
import time

import pytest

from tests.support.waiting import until


def test_the_same_hand_goes_on_and_counts_once(start_server, each_store):
    server = start_server(store=each_store)
    ann, bo = server.player("Ann"), server.player("Bo")
    key = ann.host()["key"]
    sockets = [player.sit(key) for player in (ann, bo)]
    server.stack("ST S2 HT SK S3 H8 S4 S9")
    for socket in sockets:
        socket.ready()
    sockets[0].move("stand")
    answered = sockets[1].sync()["turn"]["id"]
    before = sockets[1].do("hit", turn=answered, id="before-the-crash")

    server.kill()
    restarted_at = time.time()
    server.start()

    socket = bo.join(key)
    after = socket.table
    assert after["turn"]["deadline"] >= restarted_at + 30
    for turn in before["turn"], before["seats"][1]["turn"]:
        turn["deadline"] = after["turn"]["deadline"]
    assert after == before
    assert socket.seq > sockets[1].seq
    assert socket.do("hit", turn=answered, id="before-the-crash") == after

    socket.move("hit")
    assert socket.move("stand")["dealer"]["cards"] == ["HT", "H8"]
    server.kill()
    server.start()
    assert bo.join(key).seat["hands"][0]["cards"] == ["S2", "S3", "S4", "S9"]
    assert ann.scores() == {"classic": {"wins": 1, "pushes": 0, "losses": 0}}
    assert bo.scores() == {"classic": {"wins": 0, "pushes": 1, "losses": 0}}


@pytest.mark.parametrize("pause", [0, 0.001, 0.003])
def test_a_round_that_was_ending_in_the_crash_counts_once(start_server, each_store, pause):
    server = start_server(store=each_store)
    ann = server.player("Ann")
    key = ann.host()["key"]
    socket = ann.sit(key)
    server.stack("ST HT SK H8")
    last_move = {"turn": socket.ready()["turn"]["id"], "id": "last"}
    socket.connection.send(json.dumps({"do": "stand", **last_move}))
    time.sleep(pause)  # Aims the kill before, during or after the commit. Each must pass.
    server.kill()
    server.start()

    assert ann.join(key).do("stand", **last_move)["round"] == 2
    assert ann.scores() == {"classic": {"wins": 1, "pushes": 0, "losses": 0}}


def test_nothing_is_told_that_redis_has_not_stored(start_server):
    server = start_server(store="redis")
    ann = server.player("Ann")
    socket = ann.sit(ann.host()["key"])
    server.stack("S2 HT S3 H8 S4")
    turn = socket.ready()["turn"]["id"]

    server.redis.kill()
    assert socket.refused("hit", turn=turn) == "unavailable"
    assert socket.seat["hands"][0]["cards"] == ["S2", "S3"]
    assert server.http.get("/readyz").status_code == 503

    server.redis.start()
    until(lambda: socket.send("hit", turn=turn, id="again")["type"] == "ack")
    assert socket.seat["hands"][0]["cards"] == ["S2", "S3", "S4"]
