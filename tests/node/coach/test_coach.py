import json

import pytest

from tests.support.servers.altered import altered
from tests.support.servers.server import Server
from tests.support.waiting import until

QUICK_BOTS = {"BOT_THINKING_SECONDS": 0.01, "BOT_BETTING_SECONDS": 0.01}
STUCK_COACH = """
import anyio, anyio.to_process
anyio.to_process.run_sync = lambda *arguments, **options: anyio.sleep_forever()
"""


def at_vegas(server, cards, **options):
    ann = server.player("Ann")
    links = ann.host(preset="vegas", **options)
    socket = ann.sit(links["key"])
    server.stack(cards)
    socket.between("bet", amount=10)
    socket.ready()
    return socket, links


def ask(socket, verb, **fields):
    """The first hint waits for a process to start, and on a busy machine gets the chart."""

    def exact_answer():
        if socket.send(verb, **fields).get("code") == "unavailable":
            return None
        answer = socket.latest[verb]
        return all(one["exact"] for one in answer.get("decisions", [answer])) and answer

    return until(exact_answer)


def test_a_hint_a_count_and_a_review_go_to_whoever_asked(start_server):
    owner = start_server(store="redis")
    # With no clock, the turn outlasts the start of a second server and of the coach.
    socket, links = at_vegas(owner, "ST HT S6 H7 D5", private=True, turn_seconds=None)
    watcher = owner.stranger().join(links["watch_key"])
    socket = socket.player.on(start_server(store=owner.redis)).join(links["key"])
    turn, seq = socket.table["turn"]["id"], socket.seq

    hint = ask(socket, "hint", turn=turn)
    # Eric Farmer's analyzer: six decks, stands on soft 17, T 6 against T.
    expected = {"hit": -0.534676, "stand": -0.540954, "surrender": -0.5, "double": -1.069351}
    assert (hint["best"], hint["turn"]) == ("surrender", turn)
    assert hint["ev"] == pytest.approx(expected, abs=1e-6)
    watcher.do("count")
    assert (watcher.latest["count"]["running"], watcher.seq) == (-1, seq)
    assert watcher.refused("hint", turn=turn) == "watch_only"

    socket.move("hit")
    (decision,) = ask(socket, "review", round=1)["decisions"]
    assert (decision["cards"], decision["action"]) == (["ST", "S6"], "hit")
    assert (decision["cost"], decision["chips"]) == pytest.approx((0.034676, 0.34676), abs=1e-5)
    assert socket.refused("hint", turn=turn) == "stale_turn"
    watcher.sync()
    assert not {"hint", "review"} & watcher.latest.keys()


def test_a_slow_coach_falls_back_on_the_chart_for_a_player_on_another_node_too(
    start_server, redis_server, tmp_path
):
    arguments = "--redis", redis_server.url
    with Server(tmp_path, arguments, redis=redis_server, program=altered(STUCK_COACH)) as owner:
        socket, links = at_vegas(owner, "ST HT S6 H7", private=True, turn_seconds=None)
        socket = socket.player.on(start_server(store=redis_server)).join(links["key"])
        socket.do("hint", turn=socket.table["turn"]["id"])
    hint = socket.latest["hint"]
    assert (hint["best"], hint["caveat"]) == ("surrender", "busy")


def test_the_insurance_offer_has_a_hint(server):
    socket, _ = at_vegas(server, "ST HA S6 H7")
    assert ask(socket, "hint", round=1)["best"] == "decline"


def test_the_host_can_turn_the_coach_off(server):
    socket, _ = at_vegas(server, "ST HT S6 H7", coach=False)
    assert socket.refused("hint", turn=1) == socket.refused("count") == "coach_off"
    socket.move("stand")
    assert socket.do("configure", coach=True)["coach"]
    socket.do("count")


def test_the_edge_and_the_chart_of_some_rules(server):
    ask_for = server.stranger().post
    vegas, solo = ask_for("/api/strategy", preset="vegas"), ask_for("/api/strategy", preset="solo")
    assert vegas["house_edge_pct"] == pytest.approx(0.33, abs=0.02)
    assert (len(vegas["chart"]["columns"]), solo["house_edge_pct"]) == (10, None)


def test_a_stranger_gets_the_course_of_any_game_that_is_said_to_have_a_chart(server):
    stranger = server.stranger()
    presets = stranger.get("/api/presets")["presets"]
    assert [one["preset"] for one in presets if not one["has_chart"]] == ["showdown"]
    refusal = stranger.request("POST", "/api/course", json={"preset": "showdown"})
    assert (refusal.status_code, refusal.json()["code"]) == (400, "bad_rules")
    assert refusal.json()["message"] == "This game has no chart to learn."

    wanted = {"preset": "vegas", "rules": {"insurance": False}}
    answer = stranger.request("POST", "/api/course", json=wanted)
    assert answer.json()["counting"]["insure_from"] is None
    assert len(answer.content) < 35_000
    assert (
        stranger.post("/api/strategy", **wanted)["chart"]["rows"][1]
        in answer.json()["chart"]["rows"]
    )


def test_bots_play_on_after_a_crash_and_stay_off_the_leaderboard(start_server):
    server = start_server(clocks=QUICK_BOTS)
    ann = server.player("Ann")
    key = ann.host()["key"]
    socket = ann.sit(key)
    for style in ("dealer", "exact"):
        socket.do("add_bot", style=style)
    server.stack("ST S2 D2 HT SK S3 D3 H7 C2 C3 CK DK C9")
    socket.ready()
    socket.wait_for(lambda: socket.table["turn"])
    server.kill()
    server.start()

    socket = ann.join(key)
    socket.move("stand")
    socket.wait_for(lambda: socket.table["round"] == 2)
    assert socket.table["seats"][1]["hands"][0]["cards"] == ["S2", "S3", "C2", "C3", "CK"]
    assert "timeout" not in json.dumps(socket.frames)
    assert [leader["name"] for leader in ann.get("/api/leaderboard")["players"]] == ["Ann"]
