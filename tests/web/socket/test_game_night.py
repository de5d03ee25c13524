"""Hosting, chat and identity over real sockets, with host and guests on one node and on two."""

import json

import pytest


@pytest.fixture(params=["one node", "two nodes"])
def nodes(request, start_server):
    if request.param == "one node":
        return (start_server(),) * 2
    first = start_server(store="redis")
    return first, start_server(store=first.redis)


def test_replacing_the_links_keeps_the_seated_and_shuts_out_the_rest(nodes):
    here, there = nodes
    ann, bo, cy = here.player("Ann"), there.player("Bo"), there.player("Cy")
    old = ann.host(private=True)
    host, seated = ann.join(old["key"]), bo.sit(old["key"])
    outsiders = cy.join(old["key"]), there.stranger().join(old["watch_key"])

    host.do("replace_links")
    new = host.latest["you"]["links"]
    seated.wait_for(lambda: seated.latest["you"]["links"]["key"] == new["key"])
    seated.do("leave")
    for outsider in outsiders:
        assert outsider.ending() == ("link_replaced", 4409)
        assert new["key"] not in json.dumps(outsider.frames)
        assert new["watch_key"] not in json.dumps(outsider.frames)
    assert bo.join(old["key"]).latest["you"]["links"]["key"] == new["key"]
    assert cy.connect(old["key"]).ending() == ("link_replaced", 4409)
    assert [table["key"] for table in bo.get("/api/me/tables")["tables"]] == [new["key"]]
    assert cy.get("/api/me/tables")["tables"] == []


def test_removing_and_closing_are_final(nodes):
    here, there = nodes
    ann, bo = here.player("Ann"), there.player("Bo")
    key = ann.host()["key"]
    host, guest, watcher = ann.join(key), bo.sit(key), there.stranger().join(key)

    host.do("remove", player=bo.id)
    assert guest.ending() == bo.connect(key).ending() == ("removed", 4403)
    host.do("close")
    assert host.ending() == watcher.ending() == ann.connect(key).ending() == ("table_closed", 4410)
    assert ann.get("/api/tables")["tables"] == []
    assert [table["closed"] for table in ann.get("/api/me/tables")["tables"]] == [True]


def test_chat_reaches_everyone_once_and_a_newcomer_gets_the_recent_lines(nodes):
    here, there = nodes
    ann, bo = here.player("Ann"), there.player("Bo")
    links = ann.host()
    talker, listener = ann.join(links["key"]), bo.join(links["watch_key"])
    listener.sync()
    for n in [*range(35), 34]:
        talker.do("chat", text=f"<b>{n}</b>", id=f"line {n}")
    talker.do("react", emoji="🍀")

    assert listener.next("reaction")["player"]["name"] == "Ann"
    heard = [line["text"] for f in listener.frames if f["type"] == "chat" for line in f["lines"]]
    assert heard == [f"<b>{n}</b>" for n in range(35)]
    assert [line["text"] for line in bo.join(links["key"]).next("chat")["lines"]] == heard[-30:]
    assert listener.refused("chat", text="hi") == "watch_only"


def test_a_new_game_brings_its_rules_text(own_server):
    ann = own_server.player("Ann")
    socket = ann.sit(ann.host()["key"])
    socket.do("configure", preset="vegas", rules={"blackjack_pays": "6:5"})
    assert "6:5" in json.dumps(socket.latest["rules"])
    (listed,) = ann.get("/api/tables")["tables"]
    assert (listed["preset"], listed["min_bet"], listed["max_bet"]) == ("vegas", 5, 500)


def test_recent_tables_show_only_a_key_that_was_used_and_prefer_the_play_key(
    start_server, each_store
):
    server = start_server(store=each_store)
    ann, bo = server.player("Ann"), server.player("Bo")
    links = ann.host(private=True)
    bo.join(links["watch_key"])
    (row,) = bo.get("/api/me/tables")["tables"]
    assert (row["key"], row["watch_key"]) == (None, links["watch_key"])
    for key in (links["key"], links["watch_key"]):
        bo.join(key)
        assert bo.get("/api/me/tables")["tables"][0]["key"] == links["key"]


def test_an_identity_moves_to_another_device_by_a_code_that_works_once(nodes):
    here, there = nodes
    ann = here.player("Ann")
    code = ann.post("/api/me/transfer")["code"]
    as_bob = {"code": f"Qm9i.{code.partition('.')[2]}"}
    assert there.http.post("/api/me/claim", json=as_bob).json()["code"] == "bad_code"
    assert there.stranger().post("/api/me/claim", code=f" {code}\u200b。\n")["id"] == ann.id
    assert there.http.get("/api/me").json()["id"] == ann.get("/api/me")["id"]
    assert there.http.post("/api/me/claim", json={"code": code}).json()["code"] == "bad_code"


def test_a_forgotten_player_is_gone_from_tables_lists_and_sockets(nodes):
    here, there = nodes
    zelda, bo = here.player("Zelda"), there.player("Bo")
    key = zelda.host()["key"]
    socket = zelda.on(there).sit(key)
    socket.do("chat", text="my secret")
    if socket.ready()["turn"]:
        socket.move("stand")

    zelda.request("DELETE", "/api/me").raise_for_status()
    assert socket.ending() == ("forgotten", 4401)
    assert zelda.request("GET", "/api/me").status_code == 401
    newcomer = bo.join(key)
    newcomer.wait_for(lambda: bo.id in str(newcomer.latest.get("presence")))
    seen = json.dumps([newcomer.latest, bo.get("/api/tables"), bo.get("/api/leaderboard")])
    assert "Zelda" not in seen
    assert "my secret" not in seen


def test_nobody_hosts_a_play_now_table(own_server):
    ann = own_server.player("Ann")
    assert ann.sit(ann.post("/api/play-now")["key"]).refused("close") == "not_host"
