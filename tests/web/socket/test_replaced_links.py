import json

from upcard.web.limits import WRONG_GUESSES


def replace_links(host):
    host.do("replace_links")
    return host.latest["you"]["links"]


def test_old_links_lead_the_host_and_the_seated_on_and_nobody_else(start_server, each_store):
    server = start_server(store=each_store)
    ann, bo, cy = map(server.player, ("Ann", "Bo", "Cy"))
    old = ann.host(private=True)
    host = ann.join(old["key"])
    bo.sit(old["key"]).close()
    cy.join(old["key"]).close()
    between, new = replace_links(host), replace_links(host)
    server.kill()
    server.start()

    for insider in (ann, bo):
        for links in (old, between):
            for kind in ("key", "watch_key"):
                page = insider.request("GET", f"/t/{links[kind]}")
                assert page.headers["location"] == f"../t/{new[kind]}"
                assert insider.get(f"/api/tables/{links[kind]}/history")["rounds"] == []
            assert insider.join(links["key"]).latest["you"]["links"] == new
            watcher = insider.join(links["watch_key"])
            assert watcher.refused("chat", text="hi") == "watch_only"
            assert new["key"] not in json.dumps(watcher.frames)
        assert [table["key"] for table in insider.get("/api/me/tables")["tables"]] == [new["key"]]

    for outsider in (cy, server.stranger()):
        for key in (old["key"], old["watch_key"], between["key"]):
            page = outsider.request("GET", f"/t/{key}")
            assert (page.status_code, "This link was replaced" in page.text) == (410, True)
            for route in ("history", "replay/1"):
                answer = outsider.request("GET", f"/api/tables/{key}/{route}")
                assert (answer.status_code, answer.json()["code"]) == (410, "link_replaced")
            socket = outsider.connect(key)
            assert socket.ending() == ("link_replaced", 4409)
            assert [frame["type"] for frame in socket.frames] == ["error"]
    assert cy.get("/api/me/tables")["tables"] == []
    assert cy.connect(f"was-{old['key']}").ending() == ("no_table", 4404)


def test_a_party_that_tries_its_old_link_is_not_taken_for_a_guesser(start_server):
    server = start_server(rate_limits=True)
    ann = server.player("Ann")
    old = ann.host()["key"]
    new = replace_links(ann.join(old))["key"]
    assert {server.http.get(f"/t/{old}").status_code for _ in range(WRONG_GUESSES.most + 1)} == {
        410
    }
    assert server.http.get(f"/t/{new}").status_code == 200
