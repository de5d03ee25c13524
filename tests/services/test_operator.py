"""What the operator sees and does, on a running server."""

import pytest

from tests.support.clients.player import Player
from tests.support.club import ADMIN, ADMIN_TOKEN, Operator
from tests.support.command import upcard
from tests.support.waiting import until
from upcard.web.limits import WRONG_ADMIN_TOKENS
from upcard.web.routes.admin_routes import route as routes


@pytest.fixture(params=["sqlite", "two nodes"])
def pair(request, start_server):
    """Where the players are, and where the operator is."""
    if request.param == "sqlite":
        return [start_server(*ADMIN)] * 2
    return request.getfixturevalue("start_nodes")(*ADMIN)


def status_of_each_route(player):
    return {player.request(route.method, route.path.format(id="x")).status_code for route in routes}


def test_without_a_token_there_is_no_operator(server):
    assert status_of_each_route(Player(server, token=ADMIN_TOKEN)) == {404}
    assert server.http.get("/admin").status_code == 404
    assert server.http.get("/api/admin/notice").status_code == 404


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        (("--admin-token", "fifteen-letters"), "16 characters"),
        (("--admin-token", "é" * 16), "ASCII"),
        (("--passphrase", " "), "empty"),
    ],
)
def test_a_secret_that_will_not_do_stops_the_start_with_one_line(tmp_path, option, cause):
    ended = upcard("serve", "--port", "0", "--data-dir", tmp_path, *option)
    assert (ended.returncode, len(ended.stderr.splitlines())) == (2, 1)
    assert cause in ended.stderr


def test_guesses_are_limited_and_the_token_is_written_nowhere(start_server):
    server = start_server(*ADMIN, rate_limits=True)
    assert status_of_each_route(server.stranger()) == {401}
    for _ in range(WRONG_ADMIN_TOKENS.most + 1):
        Operator(server).get("status")
    guesser = Player(server, token=ADMIN_TOKEN[:-1])
    for _ in range(WRONG_ADMIN_TOKENS.most):
        assert guesser.request("GET", "/api/admin/status").json()["code"] == "not_admin"
    assert status_of_each_route(Player(server, token=ADMIN_TOKEN)) == {429}
    assert ADMIN_TOKEN[:-1] not in server.log + server.http.get("/metrics").text


def test_a_live_private_table_is_seen_renamed_and_closed_without_its_secrets(pair):
    ann, operator = pair[0].player("Ann"), Operator(pair[1])
    links = ann.host(name="Rude", private=True)
    host = ann.sit(links["key"])
    host.do("chat", text="whisper")
    host.refused("hit", turn=99)
    pair[0].stack("ST HT SK H8")
    host.ready()

    table = operator.table_named("Rude")
    assert (table["private"], table["seated"], table["host"]["name"]) == (True, 1, "Ann")
    path = f"tables/{table['id']}"
    people = operator.get(f"{path}/players")
    assert [one["id"] for one in people["players"]] == [ann.id]

    def total(figure):
        return sum(figure(node) for node in operator.get("status")["nodes"])

    until(lambda: total(lambda node: node["refusals"].get("stale_turn", 0)) == 1)
    assert (total(lambda node: node["people"]), total(lambda node: 1)) == (1, len(set(pair)))

    assert operator.request("POST", f"{path}/rename", json={"name": " "}).status_code == 400
    renamed = operator.post(f"{path}/rename", name="Polite")
    assert host.sync()["name"] == renamed["name"] == "Polite"
    closed = operator.post(f"{path}/close")
    assert host.ending() == ("table_closed", 4410)
    assert "operator" in host.latest["error"]["message"]
    assert (closed["closed"], ann.scores()["classic"]["wins"]) == (True, 1)

    shown = str([table, people, renamed, closed, operator.get("status")]) + pair[1].log
    assert [one for one in (links["key"], links["watch_key"], "whisper") if one in shown] == []
    assert "renamed the table 'Rude' to 'Polite'" in pair[1].log
    assert "closed the table 'Polite'" in pair[1].log
    operator.post(f"{path}/rename", name="Politer")
    assert ann.get(f"/api/tables/{links['key']}/evenings")["name"] == "Politer"


def test_a_ban_ends_sockets_and_seats_at_once_and_can_be_undone(pair):
    server, operator = pair[0], Operator(pair[1])
    troll, bo = server.player("Troll"), server.player("Bo")
    key = troll.host(name="Litter")["key"]
    socket = troll.sit(key)
    server.stack("ST HT SK H8")
    socket.ready()
    socket.move("stand")
    other = bo.sit(key)

    def public():
        names = [one["name"] for one in bo.get("/api/tables")["tables"] if one["key"] == key]
        return names, [row["name"] for row in bo.get("/api/leaderboard")["players"]]

    assert public() == (["Litter"], ["Troll"])
    (found,) = operator.get("players", name=" tRO")["players"]
    assert operator.post(f"players/{found['id']}/ban", on=True)["banned"]
    assert socket.ending() == troll.connect(key).ending() == ("banned", 4406)
    other.wait_for(lambda: len(other.table["seats"]) == 1)
    assert public() == ([], [])
    assert server.stranger().post("/api/play-now")["key"] != key
    for route in "POST /api/tables", "POST /api/play-now", "GET /api/session", "DELETE /api/me":
        assert troll.request(*route.split()).json()["code"] == "banned"
    assert operator.get("bans")["players"] == [found | {"banned": True}]

    operator.post(f"players/{troll.id}/ban", on=False)
    troll.sit(key)
    assert public() == (["Litter"], ["Troll"])
    assert f"banned the player 'Troll' ({troll.id})" in pair[1].log
    assert "lifted the ban" in pair[1].log


def test_a_node_that_missed_a_ban_catches_up_when_it_rejoins(start_server):
    server = start_server(*ADMIN, store="redis")
    troll = server.player("Troll")
    socket = troll.join(troll.host()["key"])
    server.redis.client.sadd("upcard:banned", troll.id)
    server.redis.client.client_kill_filter(_type="pubsub")
    assert socket.ending() == ("banned", 4406)


def test_a_renamed_player_is_renamed_at_their_table(pair):
    troll, operator = pair[0].player("Rude"), Operator(pair[1])
    socket = troll.sit(troll.host()["key"])
    assert operator.post(f"players/{troll.id}/rename", name="Guest")["name"] == "Guest"
    socket.wait_for(lambda: socket.seat["player"]["name"] == "Guest")
    assert socket.table["name"] == "Guest's table"


@pytest.mark.parametrize(("verb", "name"), [("rename", "Guest"), ("ban", "Someone")])
def test_moderation_reaches_every_copy_of_someone_who_is_not_connected(pair, verb, name):
    server, operator = pair[0], Operator(pair[1])
    bo, troll = server.player("Bo"), server.player("Rude")
    key = bo.host(rounds=1)["key"]
    socket = troll.sit(key)
    socket.do("chat", text="nasty words")
    server.stack("ST HT SK H8")
    socket.ready()
    socket.move("stand")
    socket.close()

    operator.post(f"players/{troll.id}/{verb}", name="Guest")
    seen, bo_watches = bo.join(key), {"id": bo.id, "name": "Bo"}
    seen.wait_for(lambda: "chat" in seen.latest)
    seen.wait_for(lambda: seen.latest.get("presence", {}).get("watching") == [bo_watches])
    records = [bo.get(f"/api/tables/{key}/{what}") for what in ("evenings", "history")]
    assert "Rude" not in str([seen.latest, seen.table, records])
    assert records[0]["season"][0]["player"]["name"] == name
    assert ("nasty words" in str(seen.latest["chat"])) == (verb == "rename")


def test_the_host_is_whoever_hosts_now(start_server):
    server = start_server(*ADMIN, clocks={"HOST_AWAY_SECONDS": 0.05})
    ann = server.player("Ann")
    troll = server.player("Troll").sit(ann.host(name="Friday")["key"])
    troll.wait_for(lambda: troll.table["host"] != troll.table["owner"])

    def hosts():
        table = Operator(server).table_named("Friday")
        return table["host"]["name"], table["owner"]["name"]

    assert hosts() == ("Troll", "Ann")
    troll.close()
    until(lambda: hosts() == ("Ann", "Ann"))


def test_a_notice_reaches_everyone_and_newcomers_until_it_is_cleared(pair):
    server, operator = pair[0], Operator(pair[1])
    key = server.stranger().host()["key"]
    early = server.stranger().join(key)
    operator.post("notice", text=" Restart at <b>nine</b>\n")
    notice = {"type": "notice", "text": "Restart at <b>nine</b>"}
    assert early.next("notice") == notice
    server.kill()
    server.start()
    late = server.stranger().connect(key)
    assert late.next("notice") == notice
    assert server.stranger().get("/api/session")["notice"] == notice["text"]

    operator.post("notice", text="")
    assert late.next("notice")["text"] == ""
    last = server.stranger().join(key)
    last.sync()
    assert "notice" not in last.latest


def test_an_unknown_id_is_refused_by_name(pair):
    def refusal(path):
        response = Operator(pair[1]).request("POST", path, json={"name": "Any"})
        return response.status_code, response.json()["code"]

    assert {refusal(f"tables/x/{verb}") for verb in ("close", "rename")} == {(404, "no_table")}
    verbs = "ban", "rename", "recovery"
    assert {refusal(f"players/x/{verb}") for verb in verbs} == {(404, "no_such_player")}


def test_the_status_is_given_while_the_store_is_away(start_server):
    server = start_server(*ADMIN, store="redis", rate_limits=True)
    assert Operator(server).get("status")["store"]["available"]
    server.redis.kill()
    status = Operator(server).get("status")
    assert (status["store"]["available"], len(status["nodes"])) == (False, 1)
    server.redis.start()
