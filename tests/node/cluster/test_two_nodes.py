"""Whichever node a socket comes to, it is at the same table."""

from tests.support.metrics import metric
from tests.support.waiting import until


def test_play_chat_presence_and_the_lobby_cross_nodes(nodes):
    owner, other = nodes
    ann, bo = owner.player("Ann"), other.player("Bo")
    links = ann.host()
    here, there = ann.sit(links["key"]), bo.sit(f"{links['key']}?frames=changes")
    watcher = other.stranger().join(links["watch_key"])
    here.wait_for(lambda: here.latest.get("presence", {}).get("watchers") == 1)
    until(
        lambda: [(t["seated"], t["watchers"]) for t in bo.get("/api/tables")["tables"]] == [(2, 1)]
    )
    assert [metric(node, "upcard_tables") for node in nodes] == [1, 0]

    owner.stack("ST S2 HT SK S3 H8")
    for socket in (here, there):
        socket.ready()
    assert there.refused("stand", turn=there.table["turn"]["id"]) == "not_your_turn"
    here.move("stand")
    there.wait_for(lambda: there.seq == here.seq)
    end = there.move("stand")
    for socket in (here, watcher):
        socket.wait_for(lambda socket=socket: socket.seq == there.seq)
        assert socket.table == end
    assert "changes" in there.latest
    assert [row["wins"] for row in bo.get("/api/leaderboard")["players"]] == [1, 0]

    there.do("chat", text="gg")
    assert here.next("chat")["lines"][0]["text"] == "gg"
    ann.on(other).post("/api/me", name="Annie")
    there.wait_for(lambda: there.table["seats"][0]["player"]["name"] == "Annie")
    there.close()
    here.wait_for(lambda: here.latest["presence"]["away"] == [bo.id])


def test_the_hosts_controls_reach_sockets_on_another_node(nodes):
    owner, other = nodes
    ann, bo, cy, di = (other.player(name) for name in ("Ann", "Bo", "Cy", "Di"))
    key = ann.host(private=True)["key"]
    host = ann.on(owner).sit(key)
    removed, stays, forgotten = bo.sit(key), cy.sit(key), di.sit(key)
    watcher = other.stranger().join(key)

    host.do("remove", player=bo.id)
    assert removed.ending() == ("removed", 4403)
    di.on(owner).request("DELETE", "/api/me").raise_for_status()
    assert forgotten.ending() == ("forgotten", 4401)
    host.do("replace_links")
    assert watcher.ending() == ("link_replaced", 4409)
    assert stays.next("you")["links"]["key"] == host.latest["you"]["links"]["key"] != key
    stays.do("chat", text="still here")
    host.do("close")
    assert stays.ending() == ("table_closed", 4410)


def test_a_room_that_the_owner_no_longer_hears_from_counts_as_away(nodes):
    owner, other = nodes
    ann, bo = owner.player("Ann"), other.player("Bo")
    key = ann.host()["key"]
    here = ann.sit(key)
    bo.sit(key)
    other.kill()
    here.wait_for(lambda: here.latest.get("presence", {}).get("away") == [bo.id])


def test_a_refused_command_stays_refused_when_redis_delivers_it_twice(nodes, redis_server):
    owner, other = nodes
    ann, bo = owner.player("Ann"), other.player("Bo")
    key = ann.host()["key"]
    here, there = ann.sit(key, seat=0), bo.join(key)
    with redis_server.client.pubsub(ignore_subscribe_messages=True) as overhearing:
        overhearing.psubscribe("upcard:node:*")
        until(redis_server.client.pubsub_numpat)
        assert there.refused("sit", seat=0, id="overheard") == "seat_taken"
        request = next(m for m in overhearing.listen() if b"overheard" in m["data"])
    here.do("leave")
    redis_server.client.publish(request["channel"], request["data"])
    there.do("chat", text="this comes after it")
    assert there.table["seats"] == []
