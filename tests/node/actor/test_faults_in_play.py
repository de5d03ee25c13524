"""What fails after a commit, or at every load, must not stop a table for good."""

import pytest

from tests.support.servers.altered import altered
from tests.support.servers.server import Server

QUICK_BOTS = {"BOT_THINKING_SECONDS": 0.01, "BOT_BETTING_SECONDS": 0.01}
FAIL = "def fail(*_): raise ZeroDivisionError\n"
ALWAYS_SPLIT = "async def split(*_): return 'split'\nupcard.node.coach.coach.Coach.decide = split"


def broken(tmp_path, code):
    server = Server(tmp_path, clocks=QUICK_BOTS, program=altered(FAIL + code))
    server.expects_traceback = True
    return server


@pytest.mark.parametrize(
    "fault",
    [
        "upcard.node.actor.bot_turns.bot_move = fail",
        "upcard.node.coach.coach.Coach.decide = fail",
        ALWAYS_SPLIT,
    ],
    ids=["finding its move", "in its task", "a move that is refused"],
)
def test_a_bot_that_cannot_choose_makes_the_default_move(tmp_path, fault):
    with broken(tmp_path, fault) as server:
        ann = server.player("Ann")
        socket = ann.sit(ann.host(preset="vegas", private=True, turn_seconds=None)["key"])
        socket.do("add_bot")
        server.stack("ST S2 HA SK S3 H8")
        socket.between("bet", amount=10)
        socket.ready()
        socket.wait_for(lambda: "decline" in socket.seat["actions"])
        socket.between("decline")
        socket.wait_for(lambda: socket.table["turn"])
        socket.move("stand")
        socket.wait_for(lambda: socket.table["round"] == 2)
        assert socket.table["seats"][1]["hands"][0]["cards"] == ["S2", "S3"]
        assert server.log.count("Traceback") == server.log.count("A bot could not choose") == 1


@pytest.mark.parametrize("chore", ["resume", "attend", "tick"])
def test_play_goes_on_without_a_chore_that_always_fails(tmp_path, chore):
    always_due = "upcard.table.play.housekeeping.next_deadline = lambda table: 1.0"
    with broken(tmp_path, f"upcard.table.play.housekeeping.{chore} = fail\n{always_due}") as server:
        ann = server.player("Ann")
        socket = ann.sit(ann.host()["key"])
        server.stack("ST HT SK H8")
        socket.ready()
        assert socket.move("stand")["round"] == 2
        assert server.log.count("Traceback") == server.log.count("housekeeping failed") == 1
