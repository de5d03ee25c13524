"""Each limit, at its stated size, spent on two nodes by turns."""

import itertools
import json

import pytest

from tests.support.clients.player import Player
from tests.support.metrics import metric
from tests.support.progress import put, stored, with_items
from tests.support.servers.redis_server import RedisServer
from tests.support.servers.server import Server
from tests.support.waiting import until

_addresses = (f"192.0.2.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def nodes(tmp_path_factory):
    """They trust us as their proxy, so each test can come from an address of its own."""
    with RedisServer(tmp_path_factory.mktemp("redis")) as redis:
        arguments = "--redis", redis.url, "--trusted-proxies", "127.0.0.1"
        with (
            Server(tmp_path_factory.mktemp("one"), arguments) as one,
            Server(tmp_path_factory.mktemp("two"), arguments) as two,
        ):
            yield one, two


def visitors(nodes, address=None, token=None):
    """One client for each node, all from one address."""
    clients, address = [Player(node, token=token) for node in nodes], address or next(_addresses)
    for client in clients:
        client.headers["X-Forwarded-For"] = address
    return clients


def status(client, path, **body):
    response = client.request("POST", path, json=body)
    client.server.http.cookies.clear()
    return response.status_code


@pytest.mark.parametrize(
    ("path", "body", "most", "usual"),
    [
        ("/api/me", {"name": "Ann"}, 300, 200),
        ("/api/tables", {}, 60, 200),
        ("/api/qr", {"text": "x"}, 120, 200),
        ("/api/strategy", {"preset": "showdown"}, 120, 200),
        ("/api/me/claim", {"code": "wrong"}, 60, 400),
    ],
)
def test_an_address_is_refused_past_its_quota_and_others_are_not(nodes, path, body, most, usual):
    clients = visitors(nodes)
    assert {status(clients[n % 2], path, **body) for n in range(most)} == {usual}
    for client in clients:
        response = client.request("POST", path, json=body)
        assert (response.status_code, response.json()["code"]) == (429, "too_many")
        assert f"the limit is {most} in" in response.json()["message"]
    assert status(visitors(nodes)[0], path, **body) == usual


@pytest.mark.parametrize("route", ["/ws/{}", "/t/{}", "/api/tables/{}/history"])
def test_past_the_limit_on_guesses_no_route_tells_a_right_link_from_a_wrong_one(nodes, route):
    def attempt(client, key):
        if route.startswith("/ws"):
            socket = client.connect(key)
            answer = socket.next("error", "state").get("code")
            socket.close()
            return answer
        return client.request("GET", route.format(key)).status_code

    clients = visitors(nodes)
    key = clients[0].host(private=True)["key"]
    wrong = key[::-1]
    seated = clients[1].join(key)
    for n in range(60):
        attempt(clients[n % 2], wrong)
    assert attempt(clients[0], key) == attempt(clients[1], wrong)
    assert attempt(visitors(nodes)[0], key) in (200, None)
    assert seated.sync()["private"]


def test_wrong_links_shut_out_nobody_who_has_been_at_the_table(nodes):
    address = next(_addresses)
    ann, bo, cy = (
        visitors(nodes, address, nodes[0].player(name).token)[0] for name in ("Ann", "Bo", "Cy")
    )
    links = ann.host(private=True)
    old, recovery = links["key"], bo.post("/api/me/recovery")["code"]
    bo.sit(old).close()
    host = ann.join(old)
    host.do("replace_links")
    host.sync()
    new = host.latest["you"]["links"]
    cy.host()
    stranger = visitors(nodes, address)[1]
    assert {stranger.request("GET", f"/t/{old[::-1]}").status_code for _ in range(60)} == {404}

    def statuses(person, key):
        paths = f"/t/{key}", f"/tv/{key}", f"/j?code={key}", f"/api/tables/{key}/history"
        answers = {person.request("GET", path, follow_redirects=True).status_code for path in paths}
        person.server.http.cookies.clear()
        return answers

    for key in old, new["key"], new["watch_key"]:
        assert (statuses(bo, key), statuses(ann, key), statuses(cy, key)) == ({200}, {200}, {429})
        assert len(bo.join(key).table["seats"]) == 1
    assert statuses(bo, old[::-1]) == {429}
    assert status(ann, f"/api/tables/{old}/code") == 200
    assert status(stranger, "/api/me/claim", code=recovery) == 200


def test_an_address_reads_history_600_times(nodes):
    clients = visitors(nodes)
    path = f"/api/tables/{clients[0].host()['key']}/history"
    answers = [clients[n % 2].request("GET", path).status_code for n in range(601)]
    assert answers == [200] * 600 + [429]


def test_an_address_holds_200_sockets_and_250_more_on_one_link(nodes):
    clients = visitors(nodes)
    crowded, first, key = (clients[0].host()["key"] for _ in range(3))
    sockets = [clients[0].join(crowded) for _ in range(251)]
    sockets += [clients[0].join(first) for _ in range(198)]
    sockets.append(clients[1].join(key))
    for client, link in (clients[0], crowded), (clients[0], key), (clients[1], first):
        assert client.connect(link).ending() == ("too_many", 1013)
    visitors(nodes)[0].join(key).close()

    sockets.pop().close()
    until(lambda: clients[0].connect(key).next("state", "error")["type"] == "state")
    for socket in sockets:
        socket.close()


def test_a_node_holds_as_many_sockets_as_it_is_told(start_server):
    server = start_server("--max-sockets", "2")
    client = server.stranger()
    key = client.host()["key"]
    first, _ = client.join(key), client.join(key)
    assert client.connect(key).ending() == ("server_full", 1013)
    first.close()
    until(lambda: metric(server, "upcard_sockets") == 1)
    client.join(key)


@pytest.mark.parametrize(
    ("verb", "fields", "burst"), [("chat", {"text": "hi"}, 8), ("leave", {}, 60)]
)
def test_a_players_pace_is_shared_by_all_their_sockets(nodes, verb, fields, burst):
    ann, bo = (visitors(nodes, token=nodes[0].player(name).token) for name in ("Ann", "Bo"))
    key = ann[0].host()["key"]
    # No socket reaches its own limit, so only a limit on the player can refuse.
    sockets = [ann[n % 2].join(key) for n in range(30)]
    for socket in sockets:
        for n in range(burst // 2):
            socket.connection.send(json.dumps({"do": verb, "id": f"{id(socket)}-{n}", **fields}))
    codes = [s.next("ack", "error").get("code") for s in sockets for _ in range(burst // 2)]
    assert burst <= len(codes) - codes.count("too_fast") < len(codes)
    bo[1].join(key).do("chat", text="I may still talk")


def test_an_ipv6_subscriber_is_one_address(nodes):
    def make_table(address):
        return status(visitors(nodes, address)[0], "/api/tables")

    assert {make_table(f"2001:db8:0:1::{n + 1:x}") for n in range(60)} == {200}
    assert [make_table("2001:db8:0:1::ffff"), make_table("2001:db8:0:2::1")] == [429, 200]


def test_only_the_address_that_the_proxy_added_counts(nodes):
    def make_table(claimed):
        return status(visitors(nodes, f"{claimed}, 198.51.100.7")[0], "/api/tables")

    assert [make_table(f"203.0.113.{n}") for n in range(61)] == [200] * 60 + [429]


@pytest.mark.parametrize("arguments", [(), ("--trusted-proxies", "192.0.2.0/24")])
def test_forwarded_headers_from_anyone_else_count_for_nothing(start_server, arguments):
    server = start_server(*arguments, rate_limits=True)
    clients = [visitors([server], f"203.0.113.{n}")[0] for n in range(61)]
    clients[0].headers["X-Forwarded-Proto"] = "https"
    assert clients[0].host()["url"].startswith("http://")
    assert [status(client, "/api/tables") for client in clients[1:]] == [200] * 59 + [429]


@pytest.mark.long
def test_a_class_of_keen_learners_is_within_the_limits_on_progress_and_more_is_not(nodes):
    address, years = next(_addresses), with_items(800)

    def learner(number, address=address):
        return visitors(nodes, address, nodes[0].player("Ann").token)[number % 2]

    def first_refusal(responses):
        return next(one.json() for one in itertools.islice(responses, 60) if one.is_error)

    the_class = [learner(number) for number in range(30)]
    # A page writes three times a minute, and once more on leaving.
    assert all(put(one, years).is_success for one in the_class * 4)
    growing = first_refusal(put(learner(number), years) for number in itertools.count())
    assert (growing["code"], "5,000,000 in 10" in growing["message"]) == ("too_many", True)
    rewriting = first_refusal(put(one, years) for one in itertools.cycle(the_class))
    assert "20,000,000 in 1 min" in rewriting["message"]
    assert stored(the_class[0]) == years
    assert put(learner(0, next(_addresses)), years).is_success
