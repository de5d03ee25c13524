import json

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from tests.support.clients.contributor import Contributor
from tests.support.command import upcard
from tests.support.evening import Evening
from tests.support.long_history import give_history
from tests.support.waiting import until
from upcard.node.stored_history import as_records
from upcard.protocol.history import KEPT_ROUNDS


def finish(socket):
    while socket.sync()["phase"] != "waiting":
        socket.move("stand") if socket.table["turn"] else socket.between("decline")


def test_a_shoe_verifies_across_a_crash_and_after_the_table_has_closed(start_server, each_store):
    server = start_server(store=each_store)
    ann, contributor = server.player("Ann"), Contributor()
    links = ann.host(preset="vegas", private=True)
    route = f"/api/tables/{links['watch_key']}/history"
    socket = ann.sit(links["key"], **contributor.on_sit())
    commitment = socket.latest["shoe"]["next"]["commitment"]
    socket.between("bet", amount=10)
    for round in range(3):
        socket.between("ready", **contributor.on_ready(socket.latest["shoe"]["next"]))
        if round == 1:
            server.kill()
            server.start()
            socket = ann.join(links["key"])
        finish(socket)

    live = server.stranger().get(route)
    assert (live["shoes"][0]["seed"], live["players"]) == (None, {ann.id: "Ann"})
    assert links["key"] not in json.dumps(live)
    assert "to be revealed: 3" in upcard("verify", links["watch_url"]).stdout

    socket.do("close")
    (shoe,) = server.stranger().get(route)["shoes"]
    assert (shoe["commitment"], shoe["retired"]) == (commitment, "closed")
    assert shoe["contributions"][0]["contribution"] == contributor.opened[1]
    assert "Rounds verified: 3" in upcard("verify", f"<{links['watch_url']}>").stdout


def test_history_is_paged_newest_first_and_names_nobody_who_was_forgotten(server):
    ann = server.player("Ann")
    key = ann.host(preset="showdown")["key"]
    route = f"/api/tables/{key}/history"
    assert ann.get(route)["rounds"] == []
    socket = ann.sit(key)
    for _ in range(4):
        socket.ready()

    first = ann.get(route, limit=2)
    second = ann.get(route, limit=2, before=first["next"])
    assert [record["number"] for record in first["rounds"] + second["rounds"]] == [4, 3, 2, 1]
    assert ([shoe["number"] for shoe in second["shoes"]], second["next"]) == ([2, 1], None)
    (frame,) = ann.get(f"/api/tables/{key}/replay/4")["frames"]
    assert frame["table"]["seats"][0]["hands"] == socket.seat["hands"]
    assert ann.request("GET", f"/api/tables/{key}/replay/5").json()["code"] == "not_found"
    assert ann.request("GET", f"/api/tables/{key}/replay/{'9' * 5000}").status_code == 400

    ann.request("DELETE", "/api/me")
    assert "Ann" not in json.dumps(server.stranger().get(route)["name"])
    assert server.stranger().get(route)["players"] == {}


def test_history_and_replay_number_namesakes_as_the_table_does(server):
    first, second = server.player("Ann"), server.player("Ann")
    key = first.host(preset="showdown", private=True)["key"]
    sockets = first.sit(key, seat=3), second.sit(key, seat=0)
    for socket in sockets:
        socket.ready()

    def names():
        seats = second.get(f"/api/tables/{key}/replay/1")["frames"][0]["table"]["seats"]
        history = second.get(f"/api/tables/{key}/history")
        return history["players"], [seat["player"]["name"] for seat in seats]

    assert names() == ({first.id: "Ann", second.id: "Ann (2)"}, ["Ann (2)", "Ann"])
    first.request("DELETE", "/api/me").raise_for_status()
    assert names() == ({second.id: "Ann (2)"}, ["Ann (2)", "Someone"])


def test_a_shoe_is_revealed_when_everyone_has_simply_gone(start_server):
    server = start_server(clocks={"AWAY_SECONDS": 0.5})
    ann = server.player("Ann")
    key = ann.host(rules={"penetration": 0.9})["key"]
    socket = ann.sit(key)
    socket.ready()
    finish(socket)
    socket.close()
    until(lambda: ann.get(f"/api/tables/{key}/history")["shoes"][0]["retired"] == "emptied")


def test_each_new_record_pushes_out_the_one_a_thousand_before():
    (record,) = Evening(preset="vegas").play_rounds(1).history
    records = as_records(
        [replace(record, number=KEPT_ROUNDS), replace(record, number=KEPT_ROUNDS + 1)]
    )
    assert {name: bool(data) for name, data in records.items()} == {
        "round-1000": True,
        "round-1001": True,
        "round-1": False,
    }


@pytest.mark.parametrize("penetration", [0, 0.5])
def test_a_history_that_is_read_in_steps_is_whole(server, penetration):
    evening, visitor = (
        Evening(rules={"penetration": penetration}).play_rounds(120),
        server.stranger(),
    )
    links = visitor.host(private=True)
    give_history(server, links, evening)
    route, played = f"/api/tables/{links['key']}/history", json.loads(encode(evening.download()))

    assert visitor.get(route, limit=1000) == played
    assert visitor.get(route, limit=120)["next"] is None
    assert visitor.get(route, limit=1000) == played, "now from what the node remembers"
    page = visitor.get(route, limit=100, before=111)
    assert (page["rounds"], page["next"]) == (played["rounds"][10:110], 11)
    used = {record["shoe"] for record in page["rounds"]}
    assert page["shoes"] == [shoe for shoe in played["shoes"] if shoe["number"] in used]
