"""One node of two is lost. A command waits at most 5 s, so one that is accepted came in time."""

import json
import signal
import time

import pytest

from tests.support.clients.deaf import deaf_socket, frame
from tests.support.metrics import metric
from tests.support.servers.redis_server import freeze
from tests.support.waiting import until
from upcard.node.cluster.node import PATIENCE_SECONDS


class Hand:
    """Ann is on turn, with one socket at the table's owner and one at the other node."""

    def __init__(self, owner, other):
        self.owner, self.other, self.ann = owner, other, owner.player("Ann")
        self.key = self.ann.host()["key"]
        self.here, self.there = self.ann.sit(self.key), self.ann.on(other).join(self.key)
        owner.stack("S2 HT S3 H8 S4 S5")
        self.turn = self.here.ready()["turn"]["id"]
        self.there.wait_for(lambda: self.there.seq == self.here.seq)


@pytest.fixture
def hand(start_server, redis_server):
    return Hand(start_server(store=redis_server), start_server(store=redis_server))


def cards(socket):
    return " ".join(socket.seat["hands"][0]["cards"])


def test_after_a_kill_the_hand_goes_on_with_a_whole_clock(hand):
    killed_at = time.time()
    hand.owner.kill()
    turn = hand.there.next("state")["table"]["turn"]
    assert (turn["id"], turn["deadline"] >= killed_at + 30) == (hand.turn, True)
    hand.there.do("hit", turn=hand.turn)
    assert cards(hand.there) == "S2 S3 S4"
    assert metric(hand.other, "upcard_takeovers_total") == 1


def test_a_command_sent_to_a_dead_owner_waits_for_the_new_one(hand):
    hand.owner.kill()
    hand.there.do("hit", turn=hand.turn)
    assert cards(hand.there) == "S2 S3 S4"


def test_a_node_that_wakes_applies_and_shows_nothing_stale(hand):
    freeze(hand.owner.process)
    frozen_at = time.monotonic()
    hand.here.connection.send(json.dumps({"do": "leave", "id": "long ago"}))
    hand.there.do("hit", turn=hand.turn)
    time.sleep(max(0, frozen_at + PATIENCE_SECONDS + 0.5 - time.monotonic()))  # The fault itself.
    hand.owner.process.send_signal(signal.SIGCONT)

    newcomer = hand.owner.stranger().join(hand.key)
    assert newcomer.frames[0]["table"]["seats"][0]["hands"] == hand.there.seat["hands"]
    assert hand.here.next("error", "ack").get("code") == "unavailable"
    turn = hand.there.table["turn"]["id"]
    until(lambda: hand.here.send("hit", turn=turn, id="now")["type"] == "ack")
    assert cards(hand.here) == "S2 S3 S4 S5"


def test_sigterm_hands_over_and_a_stalled_reader_does_not_hold_it_up(hand):
    stalled = deaf_socket(hand.owner, hand.key)
    stalled.sendall(frame("PING", bytes(125)) * 4000)
    hand.here.sync()

    assert hand.owner.stop() == 0
    assert hand.owner.redis.client.zcard("upcard:nodes") == 1
    hand.there.do("hit", turn=hand.turn)
    until(lambda: hand.here.connection.close_code == 1012)
    assert "timeout graceful shutdown" not in hand.owner.log
