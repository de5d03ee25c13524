import json

from tests.support.servers.shifted import ShiftedServer
from tests.support.waiting import until


def test_a_private_table_is_listed_nowhere_and_its_rounds_are_not_ranked(own_server):
    ann = own_server.player("Ann")
    links = ann.host(private=True)
    socket = ann.sit(links["key"])
    own_server.stack("SA H9 SK H8")
    socket.ready()
    own_server.http.get(f"/t/{links['key']}")

    assert ann.scores()["classic"]["wins"] == 1
    assert ann.get("/api/tables")["tables"] == []
    assert ann.get("/api/leaderboard")["players"] == []
    assert ann.post("/api/play-now")["key"] != links["key"]
    for secret in (links["key"], links["watch_key"], ann.token):
        assert secret not in own_server.log


def test_the_watch_link_never_leads_to_the_play_link(server):
    ann = server.player("Ann")
    links = ann.host(private=True)
    watcher = ann.join(links["watch_key"])
    ann.sit(links["key"])
    watcher.sync()
    page = server.http.get(f"/t/{links['watch_key']}").text
    assert links["key"] not in json.dumps(watcher.frames) + page
    assert watcher.latest["you"]["may_sit"] is False


def test_public_tables_are_listed_in_pages(own_server):
    ann = own_server.player("Ann")
    keys = [ann.host(name=f"Table {n}")["key"] for n in range(3)]
    ann.sit(keys[0])
    first = ann.get("/api/tables", limit=2)
    second = ann.get("/api/tables", limit=2, offset=first["next"])
    rows = [(table["name"], table["seated"]) for table in first["tables"] + second["tables"]]
    assert rows == [("Table 0", 1), ("Table 2", 0), ("Table 1", 0)]
    assert second["next"] is None
    assert own_server.http.get("/api/tables?limit=many").json()["code"] == "bad_request"


def test_play_now_fills_one_table_and_then_opens_another(own_server):
    players = [own_server.player(f"P{n}") for n in range(8)]
    keys = []
    for player in players:
        keys.append(player.post("/api/play-now")["key"])
        player.sit(keys[-1])
    assert len(set(keys[:7])) == 1
    assert keys[7] != keys[0]


def test_play_now_leads_to_ones_own_seat_or_to_company_and_never_to_a_shut_door(own_server):
    ann, bo, cy, di, ed = map(own_server.player, ("Ann", "Bo", "Cy", "Di", "Ed"))
    busy, quiet = ann.host()["key"], cy.host()["key"]
    sockets = ann.sit(busy), bo.sit(busy)
    waiting = cy.sit(quiet)
    di.join(busy).do("chat", text="boo")
    sockets[0].do("remove", player=di.id)
    assert [one.post("/api/play-now")["key"] for one in (ed, cy, di)] == [busy, quiet, quiet]

    for socket in sockets:
        socket.close()

    def counts():
        return {(table["seated"], table["away"]) for table in ed.get("/api/tables")["tables"]}

    until(lambda: counts() == {(0, 2), (1, 0)}, "the lobby to see them gone")
    assert [one.post("/api/play-now")["key"] for one in (ed, bo)] == [quiet, quiet]
    waiting.do("leave")
    assert bo.post("/api/play-now")["key"] == busy


def test_play_now_leads_back_to_a_hand_in_play(own_server):
    ann, bo = own_server.player("Ann"), own_server.player("Bo")
    socket = ann.sit(key := ann.host()["key"])
    own_server.stack("ST HT SK H8")
    socket.ready()
    socket.close()
    bo.sit(bo.host()["key"])
    until(lambda: [one["seated"] for one in bo.get("/api/tables")["tables"]] == [1, 0])
    assert ann.post("/api/play-now")["key"] == key


def test_after_a_crash_the_lobby_counts_only_those_who_are_back(start_server, each_store):
    server = start_server(store=each_store)
    players = [server.player(name) for name in ("Ann", "Bo", "Cy")]
    key = players[0].host()["key"]
    for player in players:
        player.sit(key)

    def counts():
        (table,) = server.stranger().get("/api/tables")["tables"]
        return table["seated"], table["away"]

    until(lambda: counts() == (3, 0))
    server.kill()
    server.start()
    assert counts() == (0, 3)
    players[0].join(key)
    until(lambda: counts() == (1, 2))


def test_namesakes_on_the_leaderboard_show_the_start_of_their_ids(own_server):
    sam, other, bo = players = [own_server.player(name) for name in ("Sam", "SAM", "Bo")]
    for player in players:
        own_server.stack("SA H9 SK H8")
        player.sit(player.host()["key"]).ready()
    names = {row["name"] for row in bo.get("/api/leaderboard")["players"]}
    assert names == {f"Sam #{sam.id[:4]}", f"SAM #{other.id[:4]}", "Bo"}


def test_a_table_follows_a_rename_made_in_the_lobby(server):
    ann = server.player("Ann")
    ann.host(private=True)
    ann.host(private=True, name="Ann's table")
    ann.post("/api/me", name="Annie")
    names = [table["name"] for table in ann.get("/api/me/tables")["tables"]]
    assert names == ["Ann's table", "Annie's table"]


def test_changed_rules_count_as_custom(server):
    ann = server.player("Ann")
    socket = ann.sit(ann.host(rules={"decks": 2})["key"])
    server.stack("SA H9 SK H8")
    socket.ready()
    assert list(ann.scores()) == ["custom"]
    assert "2 decks" in json.dumps(socket.latest["rules"])


def test_an_empty_table_leaves_the_lobby_within_minutes_even_if_it_is_watched(tmp_path):
    with ShiftedServer(tmp_path) as server:
        ann, troll = server.player("Ann"), server.player("Troll")
        seat = ann.sit(ann.host(name="Busy")["key"])
        troll.host(name="Idle")
        lurker = troll.join(key := troll.host(name="Watched")["key"])
        lurker.wait_for(lambda: "presence" in lurker.latest)

        def listed():
            return [table["name"] for table in ann.get("/api/tables")["tables"]]

        assert listed() == ["Busy", "Watched", "Idle"]
        seat.do("lock")
        assert server.stranger().post("/api/play-now")["key"] != key
        server.set_clock(200)
        for socket in seat, lurker:
            socket.do("react", emoji="👍")
        until(lambda: listed() == ["Busy"])
        lurker.do("sit")
        assert sorted(listed()) == ["Busy", "Watched"]
